"""The cards as they are printed, and the other kinds of move. A `Deck` ranks them for a game."""

from __future__ import annotations

from enum import StrEnum
from typing import NoReturn, TypeAlias

from hukum.game.errors import CardError, quoted

RANKS = "23456789TJQKA"
JACK, QUEEN, KING, ACE = 11, 12, 13, 14


class Suit(StrEnum):
    """The suits, in the order of a sorted hand: trumps first, colours alternating."""

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return "♠♥♣♦"["SHCD".index(self)]


class Card(str):
    """A card, equal to its code: `Card("AS") == "AS"`. It also reads `as`, `10h` and `A♠`."""

    __slots__ = ("order", "rank", "suit")

    rank: int
    """2 to 14, ace high. The little joker is 15, and the big joker 16."""
    suit: Suit
    """A joker is a spade."""
    order: int
    """The card's place in `DECK`. A joker has the place of the card that it replaces."""

    def __new__(cls, code: object) -> Card:
        if isinstance(code, str):
            card = _BY_CODE.get(code) or _BY_CODE.get(code.strip().upper().translate(_SYMBOLS))
            if card:
                return card
        raise CardError(
            f"{quoted(code)} is not a card: write a rank (2 to 9, T, J, Q, K, A) "
            "and then a suit (S, H, D, C), such as AS or TH, or BJ or LJ for a joker"
        )

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    @property
    def label(self) -> str:
        """The card as players write it, such as 10♥."""
        if self.rank > ACE:
            return "big joker" if self is BIG_JOKER else "little joker"
        return self[0].replace("T", "10") + self.suit.symbol

    def beats(self, winning: Card) -> bool:
        """Whether, as printed, it would take the lead from the card now winning a trick."""
        if self.suit is winning.suit:
            return self.rank > winning.rank
        return self.suit is Suit.SPADES


class BlindChoice(StrEnum):
    """The two moves of a player whose cards are face down."""

    BLIND = "blind"
    LOOK = "look"

    __repr__ = str.__repr__


Move: TypeAlias = int | Card | BlindChoice
"""A bid, a card to play or to pass, or the choice of going blind."""


def _print(code: str, rank: int, suit: Suit, order: int) -> Card:
    card = str.__new__(Card, code)
    for name, value in (("rank", rank), ("suit", suit), ("order", order)):
        object.__setattr__(card, name, value)
    return card


DECK = tuple(
    _print(letter + suit, ACE - column, suit, row * len(RANKS) + column)
    for row, suit in enumerate(Suit)
    for column, letter in enumerate(reversed(RANKS))
)
"""AS down to 2S, then hearts, clubs and diamonds likewise."""
BIG_JOKER = _print("BJ", ACE + 2, Suit.SPADES, DECK.index("2H"))
LITTLE_JOKER = _print("LJ", ACE + 1, Suit.SPADES, DECK.index("2C"))

_BY_CODE = {
    code: card
    for card in (*DECK, BIG_JOKER, LITTLE_JOKER)
    for code in (str(card), card.replace("T", "10"))
}
# Phones add a variation selector (U+FE0F or U+FE0E) after a suit symbol.
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢", "SHCDSHCD", "\ufe0f\ufe0e")
