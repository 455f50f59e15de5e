"""What one seat may know."""

from dataclasses import dataclass
from typing import TypeAlias

from hukum.game.board import Board
from hukum.game.cards import Card, Move
from hukum.game.legality import bidder, broken_duties, legal_moves
from hukum.game.phases import Phase
from hukum.game.phrase import Phrase
from hukum.game.rules import Rules
from hukum.game.scoring import DealScore, Points
from hukum.game.trick import Trick

Passes: TypeAlias = tuple[tuple[int, Card], ...]


@dataclass(frozen=True, slots=True)
class View:
    """The public board and the seat's own hand. Nothing in it leads to another hand or a seed."""

    board: Board
    seat: int
    hand: tuple[Card, ...]
    """Empty while it is face down."""
    deal: int
    """The deal's number, from 1."""
    scores: tuple[Points, ...]
    """The totals of the deals scored so far, by seat."""
    bags: tuple[int, ...]
    sheet: tuple[DealScore, ...] = ()
    passes: Passes = ()
    """The cards that this seat has given or been given, in order, each with its giver."""

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def dealer(self) -> int:
        return self.board.dealer

    @property
    def phase(self) -> Phase:
        return self.board.phase

    @property
    def turn(self) -> int | None:
        return self.board.turn

    @property
    def bids(self) -> tuple[int | None, ...]:
        """By seat; None until made."""
        return self.board.bids

    @property
    def plays(self) -> tuple[Card, ...]:
        """Every card played in this deal, in order."""
        return self.board.plays

    @property
    def trick(self) -> Trick:
        return self.board.trick

    @property
    def won(self) -> tuple[int, ...]:
        return self.board.won

    @property
    def legal(self) -> tuple[Move, ...]:
        """This seat's legal moves: none when it is another's turn."""
        return legal_moves(self.board, self.hand) if self.turn == self.seat else ()

    @property
    def barred(self) -> dict[Move, Phrase]:
        """On this seat's turn, why each other bid of the game, or card of its hand, is barred."""
        board, auction = self.board, self.rules.auction
        if self.turn == self.seat and self.phase is Phase.BIDDING:
            us = bidder(board, self.hand)
            return {b: duty.reason for b in auction.bids if (duty := auction.broken_duty(us, b))}
        if self.turn == self.seat and self.phase is Phase.PLAYING:
            broken = broken_duties(board, self.hand)
            reasons = {duty: duty.phrase(board) for duty in set(broken.values())}
            return {card: reasons[duty] for card, duty in broken.items()}
        return {}
