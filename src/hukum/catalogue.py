"""The English catalogue, for what Python words itself."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = Path(__file__).parent / "locales"


@cache
def catalogue() -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # slow, and not needed to start

    bundle = FluentBundle(["en"], use_isolating=False)
    for path in sorted((LOCALES / "en").glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle


def message(code: str, /, **params: str | float) -> str:
    bundle = catalogue()
    pattern = bundle.get_message(code).value
    assert pattern is not None
    words, errors = bundle.format_pattern(pattern, params)
    if errors:
        raise errors[0]
    return str(words)
