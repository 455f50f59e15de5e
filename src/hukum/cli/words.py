"""Words a phrase for the terminal, from the same catalogues as the browser."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hukum.game import Card, Phrase, Rules, Seat, Suit
from hukum.game.phrase import Parameter

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = Path(__file__).parent.parent / "locales"


@cache
def catalogue() -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # slow, and not needed to start

    bundle = FluentBundle(["en"], use_isolating=False)
    for path in sorted((LOCALES / "en").glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle


def say(phrase: Phrase, rules: Rules, names: Sequence[str]) -> str:
    """`names` are the players', by seat."""
    params = {key: _word(value, rules, names) for key, value in phrase.params}
    return _format(phrase.code, params | {"game": rules.game, "teams": rules.teams})


def _format(code: str, params: dict[str, str | float]) -> str:
    bundle = catalogue()
    pattern = bundle.get_message(code).value
    assert pattern is not None
    words, errors = bundle.format_pattern(pattern, params)
    if errors:
        raise errors[0]
    return str(words)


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
            return _format(f"suit-{value}", {})
        case Seat():
            return names[value]
    return value
