"""One shuffle played once for each way of seating the two players."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from statistics import fmean
from typing import Any, Self

from hukum.arena.players import DeclinedError, FaultError, Player
from hukum.arena.seating import Seating, seatings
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
    """From the first player's side, as the mean of a shuffle's games."""

    edge: float
    share: float | None
    """Of the match; None if only the first deal was played."""
    conduct: tuple[Conduct, Conduct]
    records: tuple[dict[str, Any], ...]
    """Of the games, in the order of `seatings`."""


Lineup = Sequence[Player]
"""What plays a player's seats: one for them all, or a server for each."""


def play_pair(
    rules: Rules, lineups: Sequence[Lineup], seed: str, whole_match: bool, seats: int
) -> Pair:
    conduct = Conduct(), Conduct()
    edges, shares, records = [], [], []
    for seating in seatings(seats):
        match = _play(Match.new(rules, seed), seating, lineups, conduct, whole_match)
        records.append(to_record(match, finished_only=True))
        for scored in match.history:
            for seat, owner in enumerate(seating):
                conduct[owner].count_bid(scored.score, seat)
        ours = counted_seats(rules, seating)
        points = [rules.scoring.charged(lines) for lines in match.history[0].score.lines]
        theirs = fmean(points[seat] for seat in SEATS if seat not in ours)
        edges.append(fmean(points[seat] for seat in ours) - theirs)
        if whole_match:
            shares.append(fmean(seat in ours for seat in match.winners))
    return Pair(fmean(edges), fmean(shares) if shares else None, conduct, tuple(records))


def counted_seats(rules: Rules, seating: Seating) -> set[int]:
    """The seats whose results are the first player's. A lone seat takes its partner's with it."""
    lone = [seat for seat in SEATS if seating.count(seating[seat]) == 1]
    owners = {rules.partner(seat): seating[seat] for seat in lone}
    return {seat for seat in SEATS if owners.get(seat, seating[seat]) == 0}


def _play(
    match: Match,
    seating: Seating,
    lineups: Sequence[Lineup],
    conduct: Sequence[Conduct],
    whole_match: bool,
) -> Match:
    """After a fault, `random` finishes the game for that player: dropping it would hide losses."""
    benches = [cycle(lineup) for lineup in lineups]
    seated = [next(benches[owner]) for owner in seating]
    faulted: set[int] = set()
    while (seat := match.turn) is not None and (whole_match or not match.history):
        player, owner, view = seated[seat], seating[seat], match.view(seat)
        if owner in faulted:
            match = match.play(choose_move("random", view, None))
            continue
        try:
            start, is_timed = time.perf_counter(), player.is_ready and len(view.legal) > 1
            move = player.move(view)
            if is_timed:
                conduct[owner].seconds.append(time.perf_counter() - start)
            try:
                match = match.play(move)
            except HukumError as error:
                raise FaultError(f"moved illegally: {error}") from None
        except FaultError as fault:
            conduct[owner].faults[str(fault)] += 1
            faulted.add(owner)
            if not isinstance(fault, DeclinedError):
                player.close()
    return match
