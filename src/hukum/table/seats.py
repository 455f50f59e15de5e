"""Who sits in a seat."""

import re
from typing import NamedTuple
from unicodedata import category

MAX_NAME_LENGTH = 40
"""In code points, of which a name in Devanagari takes two or three to a letter."""

# The yak, the tiger, the elephant and the red panda, in Nepali. The client has a face for each.
BOT_NAMES = ("Chauri", "Bagh", "Hatti", "Habre")

# Direction overrides would turn the text after a name around.
_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

# Letters and symbols that draw nothing (Hangul's fillers, blank Braille and the like), and the
# code points that Unicode has set aside for more invisible characters.
_BLANK = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc"
    "\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)


class Player(NamedTuple):
    name: str
    """Empty for a person who has given none."""
    bot: str | None = None
    """The level of the bot that plays this seat."""


def bot_player(seat: int, level: str) -> Player:
    return Player(BOT_NAMES[seat], level)


def tidy_name(name: str, length: int = MAX_NAME_LENGTH) -> str:
    """One short line of text, or none if nothing in it can be seen.

    The joiners and selectors that Indic scripts and emoji need are kept.
    """
    line = " ".join(name.split())
    kept = (c for c in line if category(c) not in ("Cc", "Cs") and c not in _OVERRIDES)
    short = "".join(kept)[:length].strip()
    return short if any(map(_stands_alone, short)) else ""


def _stands_alone(character: str) -> bool:
    """Spaces and formatting draw nothing, and a mark needs a letter to sit on."""
    return category(character) not in ("Zs", "Cf", "Mn", "Me") and not _BLANK.match(character)
