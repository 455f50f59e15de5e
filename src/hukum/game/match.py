"""A whole match. A move returns a new match and leaves this one as it was."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hukum.game.board import SEATS, TRICKS, Board, check_seat
from hukum.game.cards import Move
from hukum.game.deal import Deal
from hukum.game.dealing import (
    Hands,
    Secrets,
    Seed,
    deal_hands,
    draw_dealer,
    must_redeal,
    read_deals,
)
from hukum.game.errors import IllegalMoveError, MatchOverError, RulesError, quoted
from hukum.game.rules import Rules
from hukum.game.scoring import DealScore, Points
from hukum.game.view import View


class Scored(NamedTuple):
    """A finished deal, what it scored, and the totals after it."""

    deal: Deal
    score: DealScore
    totals: tuple[Points, ...]


class _Supply(NamedTuple):
    """Where a match's cards come from: the deals given in advance, then shuffles."""

    rules: Rules
    given: tuple[Hands, ...]
    """One for each attempt at a deal, whether it is played or thrown in."""
    secrets: Secrets

    def deal(self, history: Sequence[Scored], dealer: int, thrown: tuple[Deal, ...] = ()) -> Deal:
        used = sum(len(scored.deal.attempts) for scored in history) + len(thrown)
        if used < len(self.given):
            hands, redeals = self.given[used], 0
        else:
            hands, redeals = deal_hands(self.rules, self.secrets(len(history) + 1), len(thrown))
        totals = history[-1].totals if history else (0,) * 4
        board = Board.new(self.rules, dealer, totals, len(thrown))
        return Deal(board, hands, hands, redeals, thrown=thrown)


def _playable(rules: Rules, deals: object) -> tuple[Hands, ...]:
    return tuple(hands for hands in read_deals(deals, rules.deck) if not must_redeal(rules, hands))


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """Made by `Match.new`. It holds every hand, so bots and clients get a `view` instead."""

    _supply: _Supply
    deal: Deal
    """The deal being played, or the last one once the match is over."""
    history: tuple[Scored, ...] = ()
    winners: tuple[int, ...] = ()

    @classmethod
    def new(
        cls,
        rules: Rules,
        seed: int | str | bytes | Secrets | None = None,
        dealer: int | None = None,
        deals: Iterable[Sequence[Sequence[str]]] = (),
    ) -> Match:
        """Start a match. `deals` gives the first deals' cards; the seed shuffles the rest.

        Without a seed, the operating system's generator gives one.
        """
        if not isinstance(rules, Rules):
            raise RulesError(f"rules must come from Rules.parse, not be {quoted(rules)}")
        secrets = seed if callable(seed) else Seed.of(seed)
        first = draw_dealer(secrets(0)) if dealer is None else check_seat(dealer, "the dealer")
        supply = _Supply(rules, _playable(rules, deals), secrets)
        return cls(supply, supply.deal((), first))

    @property
    def rules(self) -> Rules:
        return self._supply.rules

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the match is over."""
        return self.deal.board.turn

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def deal_number(self) -> int:
        return len(self.history) + (not self.is_over)

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Those scored, and then any under way."""
        scored = tuple(each.deal for each in self.history)
        return scored if self.is_over else (*scored, self.deal)

    @property
    def scores(self) -> tuple[Points, ...]:
        return self.history[-1].totals if self.history else (self.rules.scoring.zero,) * 4

    @property
    def bags(self) -> tuple[int, ...]:
        return self.history[-1].score.bags if self.history else (0,) * 4

    def legal_moves(self) -> list[Move]:
        return list(self.deal.legal_moves())

    def play(self, move: int | str) -> Match:
        """Make a move for the seat to move."""
        if self.is_over:
            raise MatchOverError("the match is over: no more moves can be made")
        deal = self.deal.play(move)
        if deal.board.is_over:
            return self._scored(deal)
        if deal.board.is_thrown_in:
            thrown = (*deal.thrown, deal._replace(thrown=()))
            deal = self._supply.deal(self.history, deal.board.dealer, thrown)
        return Match(self._supply, deal, self.history)

    def rewound(self, move_count: int) -> Match:
        """The match as it stood after the first `move_count` moves of the deal being played."""
        if self.is_over:
            raise MatchOverError("the match is over: no move can be taken back")
        return replace(self, deal=self.deal.rewound(move_count))

    def rewound_to(self, number: int, move_count: int) -> Match:
        """The match after so many moves of deal `number`, with the same deals to come."""
        board = self.deals[number - 1].board if 1 <= number <= self.deal_number else None
        if not (board and 0 <= move_count < 4 + len(board.looked) + board.passed + 4 * TRICKS):
            raise IllegalMoveError(f"the match has no move {move_count} in deal {number}")
        supply = self._supply._replace(given=(*self._dealt, *self.deals_ahead))
        return Match(supply, self.deals[number - 1].rewound(move_count), self.history[: number - 1])

    @property
    def deals_ahead(self) -> tuple[Hands, ...]:
        """The deals given in advance that have yet to begin."""
        return self._supply.given[len(self._dealt) :]

    def followed_by(self, deals: Iterable[Sequence[Sequence[str]]]) -> Match:
        """The same match, with these as its next deals."""
        given = (*self._dealt, *_playable(self.rules, deals))
        return replace(self, _supply=self._supply._replace(given=given))

    @property
    def _dealt(self) -> tuple[Hands, ...]:
        return tuple(attempt.dealt for deal in self.deals for attempt in deal.attempts)

    def view(self, seat: int) -> View:
        deal, side = self.deal, self.rules.side_of(check_seat(seat))
        passes = tuple([each for each in deal.passes if each[0] in side]) if deal.passed else ()
        sheet = tuple([scored.score for scored in self.history])
        return View(
            deal.board,
            seat,
            deal.seen_by(seat),
            self.deal_number,
            self.scores,
            self.bags,
            sheet,
            passes,
        )

    def _scored(self, deal: Deal) -> Match:
        board = deal.board
        bids = [bid for bid in board.bids if bid is not None]
        score = self.rules.scoring.deal(bids, board.won, self.bags, board.blind)
        totals = tuple(self.scores[seat] + score.points[seat] for seat in SEATS)
        history = (*self.history, Scored(deal, score, totals))
        if winners := self.rules.scoring.winners(totals, len(history)):
            return Match(self._supply, deal, history, winners)
        following = self._supply.deal(history, (board.dealer + 1) % 4)
        return Match(self._supply, following, history)

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"deal {self.deal_number}, seat {self.turn} to move"
        return f"<Match of {self.rules}: {state}>"
