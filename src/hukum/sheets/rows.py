"""A file's text as rows of tidy cells."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from hukum.game.sheet import SheetError
from hukum.sheets.cells import is_blank

MAX_ROWS = 20_000
"""Twice what the longest sheet takes with a row for each call and each count of tricks."""
MAX_CELL = 200
"""The rest of a longer cell is a note, and is not looked at."""

_DELIMITERS = ",;\t|"
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\0\x1a\ufeff\u200b\u200e\u200f]")


class Row(NamedTuple):
    number: int
    """As a spreadsheet or an editor counts, for messages."""
    cells: list[str]

    def cell(self, at: int) -> str:
        return self.cells[at] if at < len(self.cells) else ""


def readings(text: str) -> Iterator[Iterator[Row]]:
    """The rows that hold anything, by each separator that the file might have."""
    text = _UNSEEN.sub("", text)
    stated = re.match(r'(?i)\s*"?sep=([^"\r\n])', text)
    spaces = "" if re.search(r", |[;\t|]", text) else " "
    for delimiter in dict.fromkeys((stated[1] if stated else "") + _DELIMITERS + spaces):
        if delimiter in text:
            yield _rows(text, delimiter)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    count = 0
    try:
        for raw in filter(any, reader):
            cells = list(map(_tidy, raw))
            while cells and not cells[-1]:
                cells.pop()
            if not all(map(is_blank, cells)):
                count += 1
                if count > MAX_ROWS:
                    raise SheetError("too-many-rows", most=MAX_ROWS)
                yield Row(reader.line_num, cells)
    except csv.Error:
        raise SheetError("broken", row=reader.line_num) from None


def _tidy(cell: str) -> str:
    return cell and " ".join(normalize("NFC", cell[:MAX_CELL]).translate(_NARROW).split())
