"""`hukum play`."""

import secrets
import time
from pathlib import Path
from typing import Annotated

import typer

from hukum.bots.levels import LEVELS, check_level
from hukum.game import SEATS, Match, Rules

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

    from hukum.cli.shelf import Shelf
    from hukum.cli.terminal import Terminal
    from hukum.table import Options, Player, Table, bot_player

    match, bots = Match.new(Rules.parse(rules or "callbreak"), seed), check_level(level or "strong")
    shelf = Shelf(data or user_data_path("hukum", appauthor=False))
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
