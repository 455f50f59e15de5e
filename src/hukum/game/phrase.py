"""Text as data: a message's code and its typed parameters, for a catalogue to word."""

from typing import NamedTuple, TypeAlias

from hukum.game.cards import Card, Suit


class Seat(int):
    """A parameter that names a player, where a plain int would be a count."""

    __slots__ = ()


Parameter: TypeAlias = "Card | tuple[Card, ...] | Suit | Seat | int | float | str | Phrase"


class Phrase(NamedTuple):
    code: str
    params: tuple[tuple[str, Parameter], ...] = ()


def phrase(code: str, /, **params: Parameter) -> Phrase:
    return Phrase(code, tuple(params.items()))


def joined(first: Phrase, *rest: Phrase) -> Phrase:
    """Several sentences as one phrase."""
    return phrase("sentences", first=first, rest=joined(*rest)) if rest else first
