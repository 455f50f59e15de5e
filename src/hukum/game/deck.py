"""Which cards a game is played with, and the suit and rank that each has in it."""

from collections.abc import Collection, Iterable
from enum import Enum
from itertools import accumulate

from hukum.game.cards import ACE, DECK, Card, Suit
from hukum.game.errors import CardError


class Deck(Enum):
    """Each value lists the trumps that stand above the ace of spades, from the top."""

    PLAIN = ""
    JOKERS = "BJ LJ"
    JOKERS_DEUCE = "BJ LJ 2S"
    JOKERS_DEUCES = "BJ LJ 2D 2S"

    def __init__(self, above_the_ace: str) -> None:
        top = self.top = tuple(map(Card, above_the_ace.split()))
        self.pack = tuple({card.order: card for card in (*DECK, *top)}.values())
        """Before the shuffle: `DECK`, with each joker in the place of the card that it replaces."""
        self.cards = (*top, *[card for card in self.pack if card not in top])
        """In the order of a sorted hand: each suit from the top, trumps first."""
        self._places = {card: place for place, card in enumerate(self.cards)}
        self._suits = {card: Suit.SPADES if card in top else card.suit for card in self.cards}
        self._ranks = {
            card: ACE - place
            for suit in Suit
            for place, card in enumerate(self.of_suit(self.cards, suit))
        }

    @classmethod
    def of(cls, trumps: str) -> "Deck":
        """The deck for a value of the house rule `trumps`."""
        return cls.PLAIN if trumps == "spades" else cls[trumps.upper().replace("-", "_")]

    def card(self, code: object) -> Card:
        """Read a card, and refuse one that this deck does not have."""
        card = Card(code)
        if card not in self._suits:
            deck = "a deck with jokers" if self.top else "a deck without jokers"
            raise CardError(f"these rules use {deck}, which has no {card.label}")
        return card

    def suit(self, card: Card) -> Suit:
        return self._suits[card]

    def rank(self, card: Card) -> int:
        """The top card of each suit counts as its ace, 14, and the others follow without a gap."""
        return self._ranks[card]

    def is_trump(self, card: Card) -> bool:
        return self._suits[card] is Suit.SPADES

    def beats(self, card: Card, winning: Card) -> bool:
        """Whether a card would take the lead from the one now winning a trick."""
        if self._suits[card] is self._suits[winning]:
            return self._ranks[card] > self._ranks[winning]
        return self._suits[card] is Suit.SPADES

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
        suits = self._suits
        return tuple([card for card in cards if suits[card] is suit])

    def trumps(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return self.of_suit(cards, Suit.SPADES)

    def certain_tricks(self, hand: Collection[Card], played: Collection[Card] = ()) -> int:
        """The tricks that a hand's trumps must take: each higher one can beat only one of them."""
        left = [card for card in self.trumps(self.cards) if card not in played]
        return max(accumulate([1 if card in hand else -1 for card in left], initial=0))

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self._places.__getitem__))
