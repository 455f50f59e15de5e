"""One trick, finished or not."""

from __future__ import annotations

from typing import NamedTuple

from hukum.game.cards import Card, Suit
from hukum.game.deck import Deck

_ORDER = [[(leader + place) % 4 for place in range(4)] for leader in range(4)]
"""By the seat that leads, the seats in the order in which they play."""


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...] = ()
    deck: Deck = Deck.PLAIN

    @property
    def led(self) -> Suit | None:
        return self.deck.suit(self.cards[0]) if self.cards else None

    @property
    def winning(self) -> Card:
        """The card that takes the trick as it stands. The trick must have been led to."""
        best = self.cards[0]
        for card in self.cards[1:]:
            if self.deck.beats(card, best):
                best = card
        return best

    @property
    def winner(self) -> int:
        """The seat that played the winning card."""
        return (self.leader + self.cards.index(self.winning)) % 4

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each card with the seat that played it."""
        return tuple(zip(_ORDER[self.leader], self.cards, strict=False))
