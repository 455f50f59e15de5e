"""`hukum score`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hukum.game import HukumError, Rules

if TYPE_CHECKING:
    from hukum.game.sheet import Entry, Sheet, SheetError, Totalled, Written


def score(
    file: Annotated[Path, typer.Argument(help="A score sheet as CSV, in any usual layout.")],
    rules: Annotated[
        str | None,
        typer.Option(help="A preset and any house rules.", show_default="the file's, or callbreak"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Total a score sheet that was kept at a table with real cards."""
    from hukum.cli.files import read_bytes
    from hukum.game.record import json_number
    from hukum.game.sheet import SheetError, add_up, opening_row
    from hukum.game.sheet_csv import MAX_BYTES
    from hukum.sheets.reading import read_csv

    chosen = Rules.parse("callbreak" if rules is None else rules)
    try:
        sheet = read_csv(read_bytes(file, MAX_BYTES), chosen, overrule=rules is not None)
    except SheetError as error:
        raise HukumError(f"{file}: {_explain(error, chosen)}") from None
    rows = [opening_row(sheet), *add_up(sheet)]
    if as_json:
        totals = [json_number(total) for total in rows[-1].totals[: len(sheet.players)]]
        print(json.dumps({"players": sheet.players, "totals": totals}))
    else:
        _show(sheet, rows)


def _explain(error: "SheetError", rules: Rules) -> str:
    from hukum.cli.words import say

    said = " ".join(say(each, rules, ()) for each in (error.reason, error.because) if each)
    return f"{said} --rules {error.allowed_by} would allow it." if error.allowed_by else said


def _show(sheet: "Sheet", rows: "list[Totalled]") -> None:
    """Above the table is all that was assumed, so that a wrong assumption is seen."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from hukum.table.seats import tidy_name

    console, names = Console(), list(map(tidy_name, sheet.players))
    console.print(Text(f"Rules: {sheet.rules}"))
    if len(names) > sheet.sides:
        console.print(Text("Partners: {0} and {2}, against {1} and {3}".format(*names)))
    if sheet.calls:
        console.print(f"Deal {len(rows)} has calls only, and is not counted.")
    table = Table(box=None, pad_edge=False, show_footer=True)
    table.add_column("Deal", "Total")
    for name, total in zip(names, rows[-1].totals, strict=False):
        table.add_column(Text(name), str(total), justify="right", overflow="fold")
    for deal, (entry, row) in enumerate(zip(sheet.entries, rows[1:], strict=True), start=1):
        results = _results(entry)
        cells = [
            [*results[at :: len(names)], f"{row.score.points[at]:+5}"] for at in range(len(names))
        ]
        table.add_row(str(deal), *map(" ".join, cells))
    console.print(table)


def _results(entry: "Entry | Written") -> list[str]:
    from hukum.game.sheet import Entry

    figures = zip(*entry, strict=True) if isinstance(entry, Entry) else ()
    return [f"{won}/{call or 'nil'}" for call, won in figures]
