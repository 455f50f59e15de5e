"""Who sits in a seat."""

from typing import NamedTuple
from unicodedata import category

MAX_NAME_LENGTH = 40
"""In code points, of which a name in Devanagari takes two or three to a letter."""

# The yak, the tiger, the elephant and the red panda, in Nepali. The client has a face for each.
BOT_NAMES = ("Chauri", "Bagh", "Hatti", "Habre")

# Direction overrides would turn the text after a name around.
_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Player(NamedTuple):
    name: str
    """Empty for a person who has given none."""
    bot: str | None = None
    """The level of the bot that plays this seat."""


def bot_player(seat: int, level: str) -> Player:
    return Player(BOT_NAMES[seat], level)


def tidy_name(name: str) -> str:
    """One short line of text. The joiners that Indic scripts and emoji need are kept."""
    line = " ".join(name.split())
    kept = (c for c in line if category(c) not in ("Cc", "Cs") and c not in _OVERRIDES)
    return "".join(kept)[:MAX_NAME_LENGTH].strip()
