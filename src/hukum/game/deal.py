"""One deal with every hand known. It refuses the moves that the rules do not allow."""

from __future__ import annotations

from operator import index
from typing import NamedTuple, SupportsIndex, cast

from hukum.game.board import Board
from hukum.game.cards import Card, Move
from hukum.game.dealing import Hands
from hukum.game.errors import IllegalMoveError, quoted
from hukum.game.legality import bidder, broken_duty, legal_moves
from hukum.game.phases import Phase
from hukum.game.rules import Rules


class Deal(NamedTuple):
    board: Board
    dealt: Hands
    hands: Hands
    """The cards not yet played."""
    redeals: int = 0

    @classmethod
    def new(cls, rules: Rules, dealer: int, hands: Hands, redeals: int = 0) -> Deal:
        return cls(Board.new(rules, dealer), hands, hands, redeals)

    def legal_moves(self) -> tuple[Move, ...]:
        turn = self.board.turn
        return () if turn is None else legal_moves(self.board, self.hands[turn])

    def play(self, move: int | str) -> Deal:
        seat = self.board.turn
        if seat is None:
            raise IllegalMoveError("all 13 tricks of this deal have been played")
        if self.board.phase is Phase.BIDDING:
            return self._replace(board=self.board.after(self._check_bid(move, self.hands[seat])))
        card = self._check_card(move, self.hands[seat])
        hand = tuple([held for held in self.hands[seat] if held is not card])
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        return Deal(self.board.after(card), self.dealt, hands, self.redeals)

    def rewound(self, move_count: int) -> Deal:
        """This deal as it stood after its first `move_count` moves."""
        deal = Deal.new(self.board.rules, self.board.dealer, self.dealt, self.redeals)
        for move in self.board.moves[:move_count]:
            deal = deal.play(move)
        return deal

    def _check_bid(self, move: object, hand: tuple[Card, ...]) -> int:
        bidding = self.board.rules.bidding
        word = "call" if self.board.rules.game == "callbreak" else "bid"
        # index() also takes NumPy's integers, which are not ints.
        is_whole = isinstance(move, SupportsIndex) and not isinstance(move, bool)
        if not is_whole or (bid := index(cast(SupportsIndex, move))) not in bidding.bids:
            raise IllegalMoveError(
                f"you must {word} a whole number from {bidding.bids[0]} to {bidding.bids[-1]}, "
                f"not {quoted(move)}"
            )
        if duty := bidding.broken_duty(bidder(self.board, hand), bid):
            raise IllegalMoveError(f"you cannot {word} {bid or 'nil'}: {duty.explanation}")
        return bid

    def _check_card(self, move: object, hand: tuple[Card, ...]) -> Card:
        if isinstance(move, int):
            raise IllegalMoveError(f"the bidding is over: play a card, not {quoted(move)}")
        card = Card(move)
        if card not in hand:
            raise IllegalMoveError(f"you do not hold the {card.label}")
        if duty := broken_duty(self.board, hand, card):
            raise IllegalMoveError(f"you cannot play the {card.label}: {duty.explain(self.board)}")
        return card
