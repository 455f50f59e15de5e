"""`hukum score`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from hukum.game import HukumError, Rules


def score(
    file: Annotated[Path, typer.Argument(help="CSV with the columns deal, player, call and won.")],
    rules: Annotated[str, typer.Option(help="A preset and any house rules.")] = "callbreak",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Total a score sheet that was kept at a table with real cards."""
    from hukum.cli.files import read_bytes
    from hukum.game.record import json_number
    from hukum.game.sheet import SheetError, add_up
    from hukum.game.sheet_csv import MAX_BYTES, read_csv

    parsed = Rules.parse(rules)
    try:
        players, entries = read_csv(read_bytes(file, MAX_BYTES), parsed)
    except SheetError as error:
        from hukum.cli.words import say

        raise HukumError(f"{file}: {say(error.reason, parsed, ())}") from None
    rows = add_up(parsed, entries)
    if as_json:
        print(json.dumps({"players": players, "totals": list(map(json_number, rows[-1].totals))}))
        return

    from rich.console import Console

    from hukum.cli.display import score_table
    from hukum.table.seats import tidy_name

    names = list(map(tidy_name, players))
    Console().print(score_table(names, [row.score for row in rows], rows[-1].totals))
