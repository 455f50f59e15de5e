"""One deal with every hand known. It refuses the moves that the rules do not allow."""

from __future__ import annotations

from operator import index
from typing import NamedTuple, SupportsIndex, cast

from hukum.game.board import Board
from hukum.game.cards import BlindChoice, Card, Move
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
    """The weak shuffles that were passed over just before this one."""
    passed: tuple[Card, ...] = ()
    """The cards given so far by `board.givers`."""
    thrown: tuple[Deal, ...] = ()
    """The earlier attempts at this deal, which were thrown in."""

    @classmethod
    def new(cls, rules: Rules, dealer: int, hands: Hands, redeals: int = 0) -> Deal:
        return cls(Board.new(rules, dealer), hands, hands, redeals)

    @property
    def attempts(self) -> tuple[Deal, ...]:
        return (*self.thrown, self)

    @property
    def passes(self) -> tuple[tuple[int, Card], ...]:
        """Each card passed, with the seat that gave it."""
        return tuple(zip(self.board.givers, self.passed, strict=False))

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move in the order made. Unlike the board's, these include the cards passed."""
        return tuple([move for _, move in self.log])

    @property
    def log(self) -> tuple[tuple[int, Move], ...]:
        """Each of `moves`, with the seat that made it."""
        return (*self.board.bidding_log, *self.passes, *self.board.play_log)

    def seen_by(self, seat: int) -> tuple[Card, ...]:
        """The hand that a seat can see, which is none while its cards are face down."""
        return () if self.board.is_face_down(seat) else self.hands[seat]

    def legal_moves(self) -> tuple[Move, ...]:
        turn = self.board.turn
        return () if turn is None else legal_moves(self.board, self.hands[turn])

    def play(self, move: int | str) -> Deal:
        board, seat = self.board, self.board.turn
        if seat is None:
            raise IllegalMoveError("all 13 tricks of this deal have been played")
        phase, hands = board.phase, list(self.hands)
        if phase is Phase.BLIND:
            return self._replace(board=board.after(self._check_blind(move)))
        if phase is Phase.BIDDING:
            return self._replace(board=board.after(self._check_bid(move, hands[seat])))
        card, passed = self._check_held(move, hands[seat]), self.passed
        if phase is Phase.PASSING:
            partner, passed = (seat + 2) % 4, (*passed, card)
            hands[partner] = board.rules.deck.sort((*hands[partner], card))
        elif duty := broken_duty(board, hands[seat], card):
            raise IllegalMoveError(f"you cannot play the {card.label}: {duty.explain(board)}")
        hands[seat] = tuple([held for held in hands[seat] if held is not card])
        return Deal(board.after(card), self.dealt, tuple(hands), self.redeals, passed, self.thrown)

    def rewound(self, move_count: int) -> Deal:
        """This deal as it stood after its first `move_count` moves."""
        deal = self._replace(board=self.board.cleared(), hands=self.dealt, passed=())
        for move in self.moves[:move_count]:
            deal = deal.play(move)
        return deal

    def _check_blind(self, move: object) -> BlindChoice:
        word = move.strip().lower() if isinstance(move, str) else ""
        if word not in tuple(BlindChoice):
            raise IllegalMoveError(
                f"your cards are face down: choose blind or look, not {quoted(move)}"
            )
        return BlindChoice(word)

    def _check_bid(self, move: object, hand: tuple[Card, ...]) -> int:
        auction = self.board.rules.auction
        word = "call" if self.board.rules.game == "callbreak" else "bid"
        # index() also takes NumPy's integers, which are not ints.
        is_whole = isinstance(move, SupportsIndex) and not isinstance(move, bool)
        if not is_whole or (bid := index(cast(SupportsIndex, move))) not in auction.bids:
            raise IllegalMoveError(
                f"you must {word} a whole number from {auction.bids[0]} to {auction.bids[-1]}, "
                f"not {quoted(move)}"
            )
        if duty := auction.broken_duty(bidder(self.board, hand), bid):
            raise IllegalMoveError(f"you cannot {word} {bid or 'nil'}: {duty.explanation}")
        return bid

    def _check_held(self, move: object, hand: tuple[Card, ...]) -> Card:
        if isinstance(move, int) or (isinstance(move, str) and move in tuple(BlindChoice)):
            verb = "pass" if self.board.phase is Phase.PASSING else "play"
            raise IllegalMoveError(f"the bidding is over: {verb} a card, not {quoted(move)}")
        card = Card(move)
        if card not in hand:
            raise IllegalMoveError(f"you do not hold the {card.label}")
        return card
