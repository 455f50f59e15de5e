"""One shuffle played twice, two seats against two, with the seats swapped."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Self

from hukum.arena.players import DeclinedError, FaultError, Player
from hukum.bots.levels import choose_move
from hukum.game import SEATS, DealScore, HukumError, Match, Rules
from hukum.game.record import to_record


@dataclass
class Conduct:
    """How one player bid and behaved."""

    bids: int = 0
    """Not counting nils."""
    bids_made: int = 0
    tricks_bid: int = 0
    nils: int = 0
    nils_made: int = 0
    seconds: list[float] = field(default_factory=list)
    """For each move that was not forced, and was not a program's first."""
    faults: Counter[str] = field(default_factory=Counter)

    def __iadd__(self, other: Self) -> Self:
        for name, value in vars(other).items():
            total = getattr(self, name)
            total += value
            setattr(self, name, total)
        return self

    def count_bid(self, score: DealScore, seat: int) -> None:
        if score.bids[seat] == 0:
            self.nils += 1
            self.nils_made += score.won[seat] == 0
        else:
            self.bids += 1
            self.tricks_bid += score.bids[seat]
            self.bids_made += any(line.kind in ("made", "big-call") for line in score.lines[seat])


@dataclass
class Pair:
    """From the first player's side, as the mean of the two games."""

    edge: float
    share: float | None
    """Of the match; None if only the first deal was played."""
    conduct: tuple[Conduct, Conduct]
    records: tuple[dict[str, Any], ...]
    """Of the two games. The first player has the even seats in the first."""


def play_pair(rules: Rules, players: tuple[Player, Player], seed: str, whole_match: bool) -> Pair:
    conduct = Conduct(), Conduct()
    edge = share = 0.0
    records = []
    for swap in (0, 1):
        owners = [(seat + swap) % 2 for seat in SEATS]
        seated = [(players[owner], conduct[owner]) for owner in owners]
        match = _play(Match.new(rules, seed), seated, whole_match)
        records.append(to_record(match, finished_only=True))
        for seat, owner in enumerate(owners):
            edge += (
                (-1 if owner else 1) * rules.scoring.charged(match.history[0].score.lines[seat]) / 4
            )
            for scored in match.history:
                conduct[owner].count_bid(scored.score, seat)
        if whole_match:
            share += sum(owners[seat] == 0 for seat in match.winners) / len(match.winners) / 2
    return Pair(edge, share if whole_match else None, conduct, tuple(records))


def _play(match: Match, seated: list[tuple[Player, Conduct]], whole_match: bool) -> Match:
    """After a fault, `random` finishes the game for that player: dropping it would hide losses."""
    benched: list[Player] = []
    while (seat := match.turn) is not None and (whole_match or not match.history):
        (player, conduct), view = seated[seat], match.view(seat)
        if player in benched:
            match = match.play(choose_move("random", view, None))
            continue
        try:
            start, is_timed = time.perf_counter(), player.is_ready and len(view.legal) > 1
            move = player.move(view)
            if is_timed:
                conduct.seconds.append(time.perf_counter() - start)
            try:
                match = match.play(move)
            except HukumError as error:
                raise FaultError(f"moved illegally: {error}") from None
        except FaultError as fault:
            conduct.faults[str(fault)] += 1
            benched.append(player)
            if not isinstance(fault, DeclinedError):
                player.close()
    return match
