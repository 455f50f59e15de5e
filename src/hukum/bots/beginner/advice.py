"""A move with its reason."""

from typing import NamedTuple

from hukum.game import Card, Move, Phrase
from hukum.game.phrase import Parameter, phrase


class Advice(NamedTuple):
    move: Move
    reason: Phrase


def because(rule: str, card: Card, **params: Parameter) -> Advice:
    """Play this card for the reason that the catalogue calls `hint-RULE`."""
    return Advice(card, phrase(f"hint-{rule}", card=card, **params))
