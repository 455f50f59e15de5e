"""What a player who forgets no card would know."""

from typing import NamedTuple

from hukum.game import DECK, SEATS, Card, Suit, View
from hukum.game.cards import of_suit


class Tracked(NamedTuple):
    gone: tuple[Card, ...]
    shown_out: tuple[tuple[Suit, ...], ...]
    """By seat, the suits that it has failed to follow."""
    tops: tuple[Card, ...]
    """Our cards that no other player can beat in their suit."""


def track(view: View) -> Tracked:
    gone, voids = view.plays, view.board.shown_out
    seen = {*gone, *view.hand}
    unseen = [card for card in DECK if card not in seen]
    highest = {suit: max((card.rank for card in of_suit(unseen, suit)), default=0) for suit in Suit}
    return Tracked(
        gone,
        tuple(tuple(suit for suit in Suit if (seat, suit) in voids) for seat in SEATS),
        tuple(card for card in view.hand if card.rank > highest[card.suit]),
    )
