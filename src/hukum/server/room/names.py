"""Telling apart the names at one table."""

from collections.abc import Iterable
from itertools import count
from unicodedata import category, normalize

from hukum.table.seats import MAX_NAME_LENGTH, tidy_name


def name_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of these. No name is never taken."""
    looks = set(map(_look, taken))
    if not name or _look(name) not in looks:
        return name
    numbered = (f"{name[: MAX_NAME_LENGTH - 3].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if _look(each) not in looks)


def _look(name: str) -> str:
    """What is left without case, width, spaces and characters that draw nothing."""
    return "".join(filter(_is_seen, normalize("NFKC", name).casefold()))


def _is_seen(character: str) -> bool:
    # Vowel signs are marks that count. The grapheme joiner and variation selectors do not.
    if category(character) == "Mn":
        return not (
            character == "\u034f" or "\ufe00" <= character <= "\ufe0f" or character >= "\U000e0000"
        )
    return bool(tidy_name(character))
