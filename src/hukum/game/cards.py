"""The 52 cards."""

from __future__ import annotations

from collections.abc import Iterable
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
    """2 to 14, ace high."""
    suit: Suit
    order: int
    """The card's place in `DECK`."""

    def __new__(cls, code: object) -> Card:
        if isinstance(code, str):
            card = _BY_CODE.get(code) or _BY_CODE.get(code.strip().upper().translate(_SYMBOLS))
            if card:
                return card
        raise CardError(
            f"{quoted(code)} is not a card: write a rank (2 to 9, T, J, Q, K, A) "
            "and then a suit (S, H, D, C), such as AS or TH"
        )

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    @property
    def label(self) -> str:
        """The card as players write it, such as 10♥."""
        return self[0].replace("T", "10") + self.suit.symbol

    def beats(self, winning: Card) -> bool:
        """Whether, as printed, it would take the lead from the card now winning a trick."""
        if self.suit is winning.suit:
            return self.rank > winning.rank
        return self.suit is Suit.SPADES


Move: TypeAlias = int | Card
"""A bid or a card."""


def _print_deck() -> Iterable[Card]:
    for row, suit in enumerate(Suit):
        for column, letter in enumerate(reversed(RANKS)):
            card = str.__new__(Card, letter + suit)
            object.__setattr__(card, "rank", ACE - column)
            object.__setattr__(card, "suit", suit)
            object.__setattr__(card, "order", row * len(RANKS) + column)
            yield card


DECK = tuple(_print_deck())
"""AS down to 2S, then hearts, clubs and diamonds likewise."""

_BY_CODE = {code: card for card in DECK for code in (str(card), card.replace("T", "10"))}
# Phones add a variation selector (U+FE0F or U+FE0E) after a suit symbol.
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢", "SHCDSHCD", "\ufe0f\ufe0e")
