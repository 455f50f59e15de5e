"""The part of a deal that everyone can see: the bids and the cards played."""

from __future__ import annotations

from typing import NamedTuple

from hukum.game.cards import Card, Move, Suit
from hukum.game.errors import SeatError, quoted
from hukum.game.phases import Phase
from hukum.game.rules import Rules
from hukum.game.trick import Trick

SEATS = range(4)
TRICKS = 13


def check_seat(seat: object, role: str = "a seat") -> int:
    if isinstance(seat, bool) or not isinstance(seat, int) or seat not in SEATS:
        raise SeatError(f"{role} is 0, 1, 2 or 3, not {quoted(seat)}")
    return seat


class Board(NamedTuple):
    """It sees no hand, so it takes each move on trust: `Deal` checks them."""

    rules: Rules
    dealer: int
    trick: Trick
    """The trick being played."""
    bids: tuple[int | None, ...] = (None,) * 4
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    won: tuple[int, ...] = (0,) * 4
    spades_broken: bool = False

    @classmethod
    def new(cls, rules: Rules, dealer: int) -> Board:
        return cls(rules, dealer, Trick((dealer + 1) % 4, (), rules.deck))

    @property
    def phase(self) -> Phase:
        if self.is_bidding:
            return Phase.BIDDING
        return Phase.OVER if self.is_over else Phase.PLAYING

    @property
    def is_bidding(self) -> bool:
        return self.bids[self.dealer] is None

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == TRICKS

    @property
    def turn(self) -> int | None:
        if self.is_bidding:
            return (self.dealer + 5 - self.bids.count(None)) % 4
        return None if self.is_over else (self.trick.leader + len(self.trick.cards)) % 4

    @property
    def plays(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The bids and then the cards, in the order they were made."""
        first = self.dealer + 1
        bids = self.bids[first:] + self.bids[:first]
        return (*(bid for bid in bids if bid is not None), *self.plays)

    @property
    def movers(self) -> tuple[int, ...]:
        """The seat that made each of `moves`."""
        bidders = [(self.dealer + 1 + place) % 4 for place in range(4 - self.bids.count(None))]
        tricks = (*self.tricks, self.trick)
        return (*bidders, *(seat for trick in tricks for seat, _ in trick.plays))

    @property
    def shown_out(self) -> set[tuple[int, Suit]]:
        """Each seat that has failed to follow a suit, with that suit."""
        return {
            (seat, led)
            for trick in (*self.tricks, self.trick)
            if (led := trick.led)
            for seat, card in trick.plays
            if trick.deck.suit(card) is not led
        }

    @property
    def move_count(self) -> int:
        return 4 - self.bids.count(None) + 4 * len(self.tricks) + len(self.trick.cards)

    def after(self, move: Move) -> Board:
        if isinstance(move, int):
            turn = self.turn
            return self._replace(bids=tuple(move if s == turn else self.bids[s] for s in SEATS))
        deck = self.rules.deck
        trick = Trick(self.trick.leader, (*self.trick.cards, move), deck)
        tricks, won = self.tricks, self.won
        if len(trick.cards) == 4:
            winner = trick.winner
            won = (*won[:winner], won[winner] + 1, *won[winner + 1 :])
            tricks, trick = (*tricks, trick), Trick(winner, (), deck)
        broken = self.spades_broken or deck.is_trump(move)
        return Board(self.rules, self.dealer, trick, self.bids, tricks, won, broken)
