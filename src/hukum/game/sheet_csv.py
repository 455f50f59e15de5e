"""A score sheet as CSV: written plainly, and read as people really save it. See docs/formats.md."""

import csv
import io
import re
from collections.abc import Iterator
from unicodedata import normalize

from hukum.game.board import SEATS, TRICKS
from hukum.game.decoding import decode
from hukum.game.rules import Rules
from hukum.game.sheet import MAX_DEALS, Entry, Sheet, SheetError

MAX_BYTES = 2**20

COLUMNS = {
    "deal": ("deal", "round", "dealno", "roundno", "dealnumber", "roundnumber"),
    "player": ("player", "name", "playername"),
    "call": ("call", "bid", "called"),
    "won": ("won", "tricks", "trickswon"),
}
_DELIMITERS = ",;\t|"
_NUMBER = re.compile(r"'?\+?(\d{1,6})(?:[.,]0*)?")
# A spreadsheet would run a cell that begins so. An apostrophe in front makes it text.
_FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")

_Row = tuple[int, list[str]]


def write_csv(sheet: Sheet) -> str:
    """With a byte-order mark, without which Excel garbles names that are not Latin."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    names = ["'" + name if _FORMULA.match(name) else name for name in sheet.players]
    for number, (calls, won) in enumerate(sheet.entries, start=1):
        writer.writerows([number, names[seat], calls[seat], won[seat]] for seat in SEATS)
    return "\ufeff" + out.getvalue()


def read_csv(data: bytes, rules: Rules) -> Sheet:
    if len(data) > MAX_BYTES:
        raise SheetError("too-large", megabytes=MAX_BYTES // 2**20)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SheetError("workbook")
    names: dict[str, str] = {}
    deals: dict[int, dict[str, tuple[int, int, int]]] = {}
    deal = None
    for row, cells in _records(decode(data)):
        # Merged cells leave a deal's number on its first row alone.
        if cells["deal"] or deal is None:
            number = re.sub(r"(?i)^(deal|round)?\s*#?", "", cells["deal"])
            deal = _number(number, row, "deal", 1, MAX_DEALS)
        name = cells["player"].removeprefix("'" if _FORMULA.match(cells["player"]) else "")
        key = normalize("NFKC", name).casefold()
        if not name:
            raise SheetError("empty-cell", row=row, column="player")
        if key not in names and len(names) == len(SEATS):
            known = ", ".join(each[:40] for each in names.values())
            raise SheetError("fifth-player", row=row, name=name[:40], known=known)
        if key in deals.setdefault(deal, {}):
            raise SheetError("twice", row=row, name=name[:40], deal=deal)
        names.setdefault(key, name)
        deals[deal][key] = (
            row,
            _number(cells["call"], row, "call", rules.min_call, rules.max_call),
            _number(cells["won"], row, "won", 0, TRICKS),
        )
    if not deals:
        raise SheetError("no-deals")
    entries = [_entry(number, deals, names) for number in range(1, max(deals) + 1)]
    return Sheet(tuple(names.values()), tuple(entries))


def _entry(
    number: int, deals: dict[int, dict[str, tuple[int, int, int]]], names: dict[str, str]
) -> Entry:
    if number not in deals:
        later = deals[min(each for each in deals if each > number)]
        raise SheetError("missing-deal", row=min(later.values())[0], deal=number)
    given = deals[number]
    first = min(given.values())[0]
    if absent := [name for key, name in names.items() if key not in given]:
        raise SheetError("missing-player", row=first, deal=number, name=absent[0][:40])
    if len(names) < len(SEATS):
        raise SheetError("few-players", row=first, count=len(names))
    _, calls, won = zip(*(given[key] for key in names), strict=True)
    if sum(won) != TRICKS:
        raise SheetError("tricks-at", row=first, deal=number, tricks=sum(won))
    return Entry(calls, won)


def _number(cell: str, row: int, column: str, low: int, high: int) -> int:
    """`int` and the pattern both take the digits of any script."""
    if not cell:
        raise SheetError("empty-cell", row=row, column=column)
    found = _NUMBER.fullmatch("0" if cell.casefold() == "nil" else cell)
    if not found or not low <= int(found[1]) <= high:
        raise SheetError("bad-number", row=row, column=column, cell=cell[:20], low=low, high=high)
    return int(found[1])


def _records(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the header that hold a player's deal, with their numbers."""
    rows, places = _find_header(text.replace("\ufeff", "").replace("\0", "").rstrip("\x1a"))
    for row, cells in rows:
        record = {name: cells[at] if at < len(cells) else "" for name, at in places.items()}
        has_figures = record["call"] or record["won"]
        is_note = not has_figures and sum(map(bool, cells)) == 1 and not record["player"]
        is_total = any(cell.casefold().rstrip("s:") in ("total", "grand total") for cell in cells)
        is_total = is_total and not _NUMBER.fullmatch(record["deal"])
        if any(record.values()) and not (is_note or is_total or _places(row, cells) == places):
            yield row, record


def _find_header(text: str) -> tuple[list[_Row], dict[str, int]]:
    stated = re.match(r'(?i)\s*"?sep=(.)', text)
    best: dict[str, int] = {}
    for delimiter in (stated[1] if stated and stated[1] not in '"\r' else "") + _DELIMITERS:
        rows = _rows(text, delimiter)
        for at, (row, cells) in enumerate(rows):
            places = _places(row, cells)
            if len(places) == len(COLUMNS):
                return rows[at + 1 :], places
            best = max(best, places, key=len)
    if len(best) < 2:
        raise SheetError("no-header")
    raise SheetError("no-column", column=next(name for name in COLUMNS if name not in best))


def _rows(text: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        return [
            (reader.line_num, [" ".join(cell.split()) for cell in row]) for row in reader if row
        ]
    except csv.Error:
        raise SheetError("broken", row=reader.line_num) from None


def _places(row: int, cells: list[str]) -> dict[str, int]:
    """Where each column is, if this row is a header."""
    words = [re.sub(r"[\W_]", "", cell).casefold() for cell in cells]
    found = {
        name: places
        for name, aliases in COLUMNS.items()
        if (places := [at for at, word in enumerate(words) if word in aliases])
    }
    for name, places in found.items():
        if len(places) > 1 and len(found) == len(COLUMNS):
            raise SheetError("two-columns", row=row, column=name)
    return {name: places[0] for name, places in found.items()}
