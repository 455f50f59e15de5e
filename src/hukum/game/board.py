"""The part of a deal that everyone can see: the bids, who has passed, and the cards played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from hukum.game.cards import BlindChoice, Card, Move, Suit
from hukum.game.errors import SeatError, quoted
from hukum.game.phases import Phase
from hukum.game.rules import Rules
from hukum.game.trick import Trick
from hukum.game.variant import Bidder, Points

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
    offered: tuple[int, ...] = ()
    """The seats that were dealt their cards face down."""
    looked: tuple[int, ...] = ()
    blind: tuple[int, ...] = ()
    """The seats that chose to look, and those that went blind, in the order of bidding."""
    passed: int = 0
    """How many cards have been passed."""
    thrown: int = 0
    """How many times this deal has been thrown in."""

    @classmethod
    def new(
        cls, rules: Rules, dealer: int, totals: Sequence[Points] = (0,) * 4, thrown: int = 0
    ) -> Board:
        trick = Trick((dealer + 1) % 4, (), rules.deck)
        return cls(rules, dealer, trick, offered=rules.phases.offered_blind(totals), thrown=thrown)

    def cleared(self) -> Board:
        """As it stood before its first move."""
        return Board.new(self.rules, self.dealer, thrown=self.thrown)._replace(offered=self.offered)

    @property
    def phase(self) -> Phase:
        if self.is_bidding:
            return Phase.BLIND if self.is_face_down(self._next_bidder) else Phase.BIDDING
        if self.blind and self.passed < len(self.givers):
            return Phase.PASSING
        return Phase.OVER if self.is_over else Phase.PLAYING

    @property
    def turn(self) -> int | None:
        if self.is_bidding:
            return self._next_bidder
        if self.blind and self.passed < len(givers := self.givers):
            return givers[self.passed]
        return None if self.is_over else (self.trick.leader + len(self.trick.cards)) % 4

    @property
    def _next_bidder(self) -> int:
        return (self.dealer + 5 - self.bids.count(None)) % 4

    @property
    def is_bidding(self) -> bool:
        """Whether anyone has yet to bid."""
        return self.bids[self.dealer] is None

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == TRICKS

    @property
    def is_thrown_in(self) -> bool:
        least = self.rules.phases.least_total(self.thrown)
        return bool(least) and not self.is_bidding and sum(filter(None, self.bids)) < least

    def is_face_down(self, seat: int) -> bool:
        """Whether the seat might yet go blind."""
        if seat not in self.offered or seat in self.looked or self.bids[seat] is not None:
            return False
        unseen = Bidder(0, self.partner_bid(seat))
        return self.rules.partner(seat) not in self.blind and 0 in self.rules.auction.legal(unseen)

    def partner_bid(self, seat: int) -> int | None:
        partner = self.rules.partner(seat)
        return None if partner is None else self.bids[partner]

    @property
    def givers(self) -> tuple[int, ...]:
        """The seat that gives each card of the exchanges, made or still to come."""
        return self.rules.phases.givers(self.blind)

    @property
    def plays(self) -> tuple[Card, ...]:
        return tuple([card for trick in (*self.tricks, self.trick) for card in trick.cards])

    @property
    def bidding_log(self) -> list[tuple[int, Move]]:
        """Each move of the bidding, with the seat that made it."""
        log: list[tuple[int, Move]] = []
        for seat in [(self.dealer + step) % 4 for step in (1, 2, 3, 4)]:
            if seat in self.looked:
                log.append((seat, BlindChoice.LOOK))
            if (bid := self.bids[seat]) is not None:
                log.append((seat, BlindChoice.BLIND if seat in self.blind else bid))
        return log

    @property
    def play_log(self) -> list[tuple[int, Card]]:
        return [play for trick in (*self.tricks, self.trick) for play in trick.plays]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The bidding and then the cards played. Cards passed are secret, and are left out."""
        return (*[move for _, move in self.bidding_log], *self.plays)

    @property
    def movers(self) -> tuple[int, ...]:
        """The seat that made each of `moves`."""
        return tuple([seat for seat, _ in (*self.bidding_log, *self.play_log)])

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
        """The moves made, cards passed included."""
        bidding = len(self.looked) + 4 - self.bids.count(None)
        return bidding + self.passed + 4 * len(self.tricks) + len(self.trick.cards)

    @property
    def move_number(self) -> int:
        """Like `move_count`, but it runs on when a deal is thrown in, so it never repeats."""
        return len(SEATS) * self.thrown + self.move_count

    def after(self, move: Move) -> Board:
        if not isinstance(move, int | BlindChoice):
            if self.phase is Phase.PASSING:
                return self._replace(passed=self.passed + 1)
            return self._after_card(move)
        turn = self._next_bidder
        if move is BlindChoice.LOOK:
            return self._replace(looked=(*self.looked, turn))
        bid, blind = (move, self.blind) if isinstance(move, int) else (0, (*self.blind, turn))
        return self._replace(bids=(*self.bids[:turn], bid, *self.bids[turn + 1 :]), blind=blind)

    def _after_card(self, card: Card) -> Board:
        deck = self.rules.deck
        trick = Trick(self.trick.leader, (*self.trick.cards, card), deck)
        tricks, won = self.tricks, self.won
        if len(trick.cards) == 4:
            winner = trick.winner
            won = (*won[:winner], won[winner] + 1, *won[winner + 1 :])
            tricks, trick = (*tricks, trick), Trick(winner, (), deck)
        broken = self.spades_broken or deck.is_trump(card)
        return self._replace(trick=trick, tricks=tricks, won=won, spades_broken=broken)
