"""`hukum play`."""

import json
import secrets
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hukum.bots.levels import LEVELS, check_level
from hukum.game import SEATS, HukumError, Match, RecordError, Rules

if TYPE_CHECKING:
    from hukum.table import Table

INTERRUPTED = 130


def play(
    rules: Annotated[
        str | None, typer.Option(help="A preset and any house rules.", show_default="callbreak")
    ] = None,
    level: Annotated[
        str | None, typer.Option(help=f"The bots: {', '.join(LEVELS)}.", show_default="strong")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Gives the same cards each time.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Put any unfinished match aside.")] = False,
    data: Annotated[
        Path | None,
        typer.Option(envvar="HUKUM_DATA", help="Folder for matches; else your own data folder."),
    ] = None,
) -> None:
    """Play a match in the terminal.

    Every move is saved: after Ctrl-C, `hukum play` goes on from where you were. Giving other
    rules or another seed starts a new match, and keeps the old one's record.
    """
    from platformdirs import user_data_path

    from hukum.cli.terminal import Terminal
    from hukum.table import Options, Player, Table, bot_player

    match, bots = Match.new(Rules.parse(rules or "callbreak"), seed), check_level(level or "strong")
    shelf = _Shelf(data or user_data_path("hukum", appauthor=False))
    table = shelf.unfinished(seed)
    if table and (
        new
        or (rules and table.match.rules != match.rules)
        or (seed is not None and table.match.deals[0].dealt != match.deal.dealt)
    ):
        print(f"The unfinished match is now in {shelf.put_away(table)}")
        table = None
    if table:
        print("Going on with your unfinished match. Add --new for another.")
        for seat in SEATS[1:] if level else ():
            table = table.reseated(seat, bot_player(seat, bots), time.time()).table
    else:
        players = [Player("") if seat == 0 else bot_player(seat, bots) for seat in SEATS]
        options = Options(undo=True, hints=True)
        table = Table.open(secrets.token_hex(16), match, players, options, time.time()).table

    terminal = Terminal(table, shelf.save)
    try:
        terminal.run()
    except (KeyboardInterrupt, EOFError) as stop:
        print("\nSaved. `hukum play` goes on from here.")
        raise typer.Exit(INTERRUPTED * isinstance(stop, KeyboardInterrupt)) from None
    print(f"To see what the coach thinks: hukum review {shelf.put_away(terminal.table)}")


class _Shelf:
    """The unfinished match, and the records of earlier ones."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._save = folder / "terminal.json"

    def unfinished(self, seed: int | None) -> "Table | None":
        from hukum.cli.files import read_records
        from hukum.table import from_save

        if not self._save.exists():
            return None
        try:
            return from_save(read_records(self._save)[0], seed)
        except RecordError as error:
            aside = self._save.replace(self._folder / f"unreadable-{secrets.token_hex(4)}.json")
            raise HukumError(
                f"the saved match cannot be read, and is now {aside}: {error}"
            ) from None

    def save(self, table: "Table") -> None:
        from hukum.table import to_save

        _write(self._save, to_save(table))

    def put_away(self, table: "Table") -> Path:
        from hukum.table import table_record

        started = time.strftime("%Y-%m-%d-%H%M", time.localtime(table.started))
        path = self._folder / "records" / f"{started}-{secrets.token_hex(3)}.json"
        _write(path, table_record(table))
        self._save.unlink(missing_ok=True)
        return path


def _write(path: Path, data: object) -> None:
    """Whole or not at all, so that Ctrl-C cannot leave half a file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_suffix(".new")).write_text(json.dumps(data) + "\n", "utf-8")
        draft.replace(path)
    except OSError as error:
        raise HukumError(f"cannot save in {path.parent}: {error.strerror}") from None
