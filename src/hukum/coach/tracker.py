"""What a player who forgets no card would know."""

from typing import NamedTuple

from hukum.bots.beginner.reading import Reading
from hukum.game import SEATS, Card, Suit, View


class Tracked(NamedTuple):
    gone: tuple[Card, ...]
    shown_out: tuple[tuple[Suit, ...], ...]
    """By seat, the suits that it has failed to follow."""
    tops: tuple[Card, ...]
    """Our cards that no other player can beat in their suit, and none has in this trick."""


def track(view: View) -> Tracked:
    voids, table = view.board.shown_out, Reading(view)
    return Tracked(
        view.plays,
        tuple(tuple(suit for suit in Suit if (seat, suit) in voids) for seat in SEATS),
        tuple(
            card
            for card in filter(table.is_top, view.hand)
            if not any(table.is_lower(card, other) for other in view.trick.cards)
        ),
    )
