"""The ways in which people write a score, a call, and a call with its tricks."""

import re
from decimal import Decimal
from functools import lru_cache
from unicodedata import normalize

from hukum.game.sheet import Call

_NILS = {"nil", "n", "nill", "null", "निल", "নিল"}
_BLIND_NILS = {"blind", "blindnil", "bn", "bnil", "ब्लाइन्डनिल", "ब्लाइंडनिल", "ব্লাইন্ডনিল"}
_DASHES = str.maketrans("−–—‒", "----")

_NUMBER = re.compile(r"\d{0,7}[.,]\d{1,20}(e[+-]?\d{1,2})?|\d{1,7}\.?(e[+-]?\d{1,2})?")
_THOUSANDS = re.compile(r"\d{1,2}[, ](?!000)\d{3}(\.\d+)?|\d[, ]000(?=\.)\.\d+")
_NEGATIVE = re.compile(r"- ?(.+)|(.+)-|\((.+)\)|\[(.+)\]")
_PAIR = re.compile(r"(.+?) ?(?:[/\\|:>→,-]|->) ?([^=]*?)|(.+?) ?\((.+)\)|(\S+) (\S+)")
_DATE = re.compile(r"\d\d?[-/. ][a-z]{3}\b.*|[a-z]{3}[-/ ]\d\d?|\d+([-/.])\d+\1\d+.*")


def is_blank(cell: str) -> bool:
    return not cell.translate(_DASHES).strip("-_?.…:")


@lru_cache(4096)
def number(cell: str) -> Decimal | None:
    """`Decimal` and the patterns take the digits of any script."""
    if len(cell) == 1 and "①" <= cell <= "⑳":
        # On paper, a call that was missed is ringed.
        return -Decimal(_plain(cell))
    text, sign = _plain(cell).removeprefix("+"), 1
    if negative := _NEGATIVE.fullmatch(text):
        text, sign = next(filter(None, negative.groups())).removeprefix("-"), -1
    if _THOUSANDS.fullmatch(text):
        text = re.sub("[, ]", "", text)
    if not _NUMBER.fullmatch(text):
        return None
    value = sign * Decimal(text.replace(",", "."))
    # A spreadsheet's sums are not exact: 1.1 may be saved as 1.0999999999999996.
    return Decimal(f"{value:.6f}".rstrip("0").rstrip(".")) + 0


@lru_cache(4096)
def counts(cell: str) -> tuple[Call, ...]:
    """A call or a count of tricks, or two partners' as in `4+nil`. Empty for anything else."""
    parts = [cell] if number(cell) is not None else re.split("[+&]", _plain(cell))
    found = [_count(part.strip()) for part in parts]
    whole = [each for each in found if each is not None]
    return tuple(whole) if len(whole) == len(found) <= 2 else ()


def _count(text: str) -> Call | None:
    word = re.sub("[ -]", "", text)
    if word in _NILS | _BLIND_NILS:
        return 0 if word in _NILS else "blind"
    value = number(text)
    return int(value) if value is not None and 0 <= value < 100 and value == int(value) else None


@lru_cache(4096)
def pair(cell: str) -> tuple[str, str, str] | None:
    """The parts of `3/4`, `3/` or `3/4 = 3.1`. Which of the first two is the call is not known."""
    if number(cell) is not None or counts(cell):
        return None
    text = _plain(cell)
    head, _, score = text.rpartition("=" if "=" in text else " ")
    for figures, rest in ((text, ""), (head.strip(), score.strip())):
        if (found := _PAIR.fullmatch(figures)) and (not rest or number(rest) is not None):
            first, second = ("" if is_blank(x) else x for x in found.groups() if x is not None)
            if all(counts(each) for each in (first, second) if each) and (first or second):
                return first, second, rest
    return None


def is_figure(cell: str) -> bool:
    return bool(cell) and (number(cell) is not None or bool(counts(cell) or pair(cell)))


def is_date(cell: str) -> bool:
    """What a spreadsheet makes of 3/4."""
    return bool(_DATE.fullmatch(_plain(cell)))


def _plain(cell: str) -> str:
    return normalize("NFKC", cell).casefold().translate(_DASHES).lstrip("'").strip("*")
