"""The rules of Callbreak and Spades, as immutable values."""

from hukum.game.board import SEATS, TRICKS, Board
from hukum.game.cards import DECK, BlindChoice, Card, Move, Suit
from hukum.game.deal import Deal
from hukum.game.deck import Deck
from hukum.game.errors import (
    CardError,
    DealError,
    HukumError,
    IllegalMoveError,
    MatchOverError,
    PositionError,
    RecordError,
    RulesError,
    SeatError,
)
from hukum.game.match import Match
from hukum.game.phases import Phase
from hukum.game.phrase import Phrase, Seat
from hukum.game.rules import Rules
from hukum.game.scoring import DealScore, Points, score_deal
from hukum.game.trick import Trick
from hukum.game.view import View

__all__ = [
    "DECK",
    "SEATS",
    "TRICKS",
    "BlindChoice",
    "Board",
    "Card",
    "CardError",
    "Deal",
    "DealError",
    "DealScore",
    "Deck",
    "HukumError",
    "IllegalMoveError",
    "Match",
    "MatchOverError",
    "Move",
    "Phase",
    "Phrase",
    "Points",
    "PositionError",
    "RecordError",
    "Rules",
    "RulesError",
    "Seat",
    "SeatError",
    "Suit",
    "Trick",
    "View",
    "score_deal",
]
