"""An event's standings as CSV, with a row for each entrant."""

import csv
import io
import re

from hukum.game.sheet_csv import as_text
from hukum.server.events.standings import Outcome, standings
from hukum.server.events.state import Event

_VALUE = re.compile(r"\W*\d|(true|false)$", re.IGNORECASE)
"""Besides running formulas, a spreadsheet takes 007 for a number and 1/2 for a date."""


def results_csv(event: Event) -> str:
    """With a byte-order mark, without which Excel garbles names that are not Latin."""
    header = ["rank", "name", "points", "score"]
    for number in range(1, sum(not each.is_final for each in event.rounds) + 1):
        header += [f"round {number} points", f"round {number} score"]
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*header, "final score"] if event.final else header)
    for line in standings(event):
        row = [line.rank, _name_cell(line.entrant.name), line.points, line.score]
        for outcome in line.rounds:
            row += _cells(outcome)
        writer.writerow([*row, _cells(line.final)[1]] if event.final else row)
    return "\ufeff" + out.getvalue()


def _name_cell(name: str) -> str:
    return "'" + name if _VALUE.match(name) else as_text(name)


def _cells(outcome: Outcome | None) -> list[object]:
    return [*outcome] if outcome else ["", ""]
