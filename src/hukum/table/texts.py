"""A phrase as the JSON that a client words: a code, and parameters that say what they are."""

from typing import TypeAlias, TypedDict

from hukum.game import Card, Phrase, Seat, Suit
from hukum.game.phrase import Parameter


class CardsParameter(TypedDict):
    cards: list[Card]


class SuitParameter(TypedDict):
    suit: Suit


class SeatParameter(TypedDict):
    seat: int


class SumParameter(TypedDict):
    """Written as "4 + 0.2"."""

    terms: list[float]


class ChangeParameter(TypedDict):
    """Written with its sign."""

    change: float


class TextInText(TypedDict):
    text: "Text"


TextParameter: TypeAlias = (
    CardsParameter
    | SuitParameter
    | SeatParameter
    | SumParameter
    | ChangeParameter
    | TextInText
    | float
    | str
)


class Text(TypedDict):
    """A message of the catalogues, with its parameters."""

    code: str
    params: dict[str, TextParameter]


def text(phrase: Phrase) -> Text:
    return {"code": phrase.code, "params": {key: _typed(value) for key, value in phrase.params}}


def _typed(value: Parameter) -> TextParameter:
    if isinstance(value, Phrase):
        return {"text": text(value)}
    match value:
        case Card():
            return {"cards": [value]}
        case tuple():
            return {"cards": list(map(Card, value))}
        case Suit():
            return {"suit": value}
        case Seat():
            return {"seat": int(value)}
    return value
