"""One deal with every hand known. It refuses the moves that the rules do not allow."""

from __future__ import annotations

from operator import index
from typing import NamedTuple, SupportsIndex

from hukum.game.board import Board
from hukum.game.cards import Card, Move
from hukum.game.dealing import Hands
from hukum.game.errors import IllegalMoveError, quoted
from hukum.game.legality import broken_duty, legal_moves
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
        if self.board.is_bidding:
            return self._replace(board=self.board.after(self._check_bid(move)))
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

    def _check_bid(self, move: object) -> int:
        rules = self.board.rules
        # index() also takes NumPy's integers, which are not ints.
        if isinstance(move, int | SupportsIndex) and not isinstance(move, bool):
            bid = index(move)
            if bid in rules.legal_bids:
                return bid
        word = "call" if rules.game == "callbreak" else "bid"
        raise IllegalMoveError(
            f"you must {word} a whole number from {rules.min_call} to {rules.max_call}, "
            f"not {quoted(move)}"
        )

    def _check_card(self, move: object, hand: tuple[Card, ...]) -> Card:
        if isinstance(move, int):
            raise IllegalMoveError(f"the bidding is over: play a card, not {quoted(move)}")
        card = Card(move)
        if card not in hand:
            raise IllegalMoveError(f"you do not hold the {card.label}")
        if duty := broken_duty(self.board, hand, card):
            raise IllegalMoveError(f"you cannot play the {card.label}: {duty.explain(self.board)}")
        return card
