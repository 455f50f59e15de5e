"""A score sheet as CSV that carries all that is on it. `hukum.sheets` reads it again."""

import csv
import io
import re
from collections.abc import Sequence

from hukum.game.sheet import Entry, Sheet, Written

MAX_BYTES = 2**20
"""Of a file that is read."""
COLUMNS = ("deal", "player", "call", "won", "score", "dealer", "rules")
FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
"""A spreadsheet would run a cell that begins so. An apostrophe in front makes it text."""


def as_text(name: str) -> str:
    return "'" + name if FORMULA.match(name) else name


def write_csv(sheet: Sheet) -> str:
    """With a byte-order mark, without which Excel garbles names that are not Latin."""
    has_scores = any(isinstance(entry, Written) for entry in sheet.entries)
    out = io.StringIO()
    writer = csv.DictWriter(out, [each for each in COLUMNS if has_scores or each != "score"])
    writer.writeheader()
    names = [as_text(name) for name in sheet.players]
    once = {"dealer": names[sheet.dealer], "rules": str(sheet.rules)}
    under_way = [Entry(sheet.calls, ())] if sheet.calls else []
    for deal, entry in enumerate([*sheet.entries, *under_way], start=1):
        columns: dict[str, Sequence[object]] = (
            {"score": entry.points}
            if isinstance(entry, Written)
            else {"call": entry.calls, "won": entry.won}
        )
        for at, name in enumerate(names):
            # A side's figure is on its first player's row. A side's own row joins its two: 4+0.
            cells = {
                key: "+".join(map(str, each[at :: len(names)])) for key, each in columns.items()
            }
            writer.writerow({"deal": deal, "player": name} | cells | once)
            once = {}
    return "\ufeff" + out.getvalue()
