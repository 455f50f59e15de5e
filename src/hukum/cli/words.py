"""Words a phrase for the terminal, from the same catalogues as the browser."""

from collections.abc import Sequence

from hukum.catalogue import message
from hukum.game import Card, Phrase, Rules, Seat, Suit
from hukum.game.phrase import Parameter


def say(phrase: Phrase, rules: Rules, names: Sequence[str]) -> str:
    """`names` are the players', by seat."""
    params = {key: _word(value, rules, names) for key, value in phrase.params}
    return message(phrase.code, **params | {"game": rules.game, "teams": rules.teams})


def _word(value: Parameter, rules: Rules, names: Sequence[str]) -> str | float:
    match value:
        case Card():
            return value.label
        case Phrase():
            return say(value, rules, names)
        case tuple():
            *first, last = [card.label for card in value]
            return f"{', '.join(first)} and {last}" if first else last
        case Suit():
            return message(f"suit-{value}")
        case Seat():
            return names[value]
    return value
