"""`hukum arena`."""

import contextlib
import json
import os
import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hukum.bots.levels import ALL_LEVELS
from hukum.game import HukumError, Rules

if TYPE_CHECKING:
    from hukum.arena.contest import Contest

DEFAULT_SHUFFLES = 200
MAX_SHUFFLES = 1_000_000
INTERRUPTED = 130
PLAYER = (
    "A level, expert:BUDGET, MODULE:FUNCTION, cmd:COMMAND for a program that speaks the line "
    "protocol, or http://HOST:PORT for one that speaks the Bhoos protocol. Join several "
    "addresses with commas."
)


def arena(
    first: Annotated[str, typer.Argument(help=PLAYER)],
    second: Annotated[str, typer.Argument(help="Its opponent, written the same way.")],
    rules: Annotated[
        str | None,
        typer.Option(
            help="A preset and any house rules.", show_default="callbreak, or the Bhoos rules"
        ),
    ] = None,
    deals: Annotated[
        int,
        typer.Option(
            min=0,
            max=MAX_SHUFFLES,
            help="Shuffles, whose first deal is played once for each seating.",
            show_default=f"{DEFAULT_SHUFFLES}, or as many as --matches",
        ),
    ] = 0,
    matches: Annotated[
        int, typer.Option(min=0, max=MAX_SHUFFLES, help="How many go on to whole matches.")
    ] = 0,
    seed: Annotated[
        int | None,
        typer.Option(min=0, help="Gives the same shuffles.", show_default="drawn afresh"),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.", show_default="every core")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=3600, help="Seconds that a program may take to answer.")
    ] = 10,
    records: Annotated[
        Path | None, typer.Option(help="A new file for the games, a record to a line.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    seats: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=2,
            help="Seats that the first player holds; the second has the rest.",
            show_default="2, or one for each http:// address",
        ),
    ] = None,
) -> None:
    """Play two bots against each other on the same cards, and report the first one's edge.

    Ctrl-C reports the shuffles finished so far.
    """
    from rich.console import Console
    from rich.progress import track

    from hukum.arena import bhoos
    from hukum.arena.contest import Contest, play_contest
    from hukum.arena.report import render, summarise
    from hukum.arena.seating import addresses, seatings, usual_seats
    from hukum.runtime import usable_cores

    shuffles = max(deals, matches) or DEFAULT_SHUFFLES
    seed = secrets.randbelow(10**9) if seed is None else seed
    over_http = addresses(first) or addresses(second)
    parsed = bhoos.RULES if over_http and rules is None else Rules.parse(rules or "callbreak")
    if over_http and parsed.game != "callbreak":
        raise HukumError(f"the Bhoos protocol is for Callbreak: its rules are {bhoos.RULES}")
    seats = seats or usual_seats(first, second)
    contest = Contest(parsed, (first, second), shuffles, matches, seed, timeout, seats)
    _warn_about_servers(contest, jobs)
    pairs = play_contest(contest, jobs or usable_cores())
    console = Console(stderr=True)
    quiet = not console.is_terminal
    shown = track(pairs, "Playing", shuffles, console=console, transient=True, disable=quiet)
    played = []
    try:
        with _record_writer(records) as write, contextlib.suppress(KeyboardInterrupt):
            for pair in shown:
                played.append(replace(pair, records=()))
                for seating, record in zip(seatings(seats), pair.records, strict=True):
                    names = [contest.players[owner] for owner in seating]
                    players = [{"name": n, "bot": n if n in ALL_LEVELS else None} for n in names]
                    write(record | {"players": players})
    finally:
        # Hours of play are not lost to a disk that filled.
        pairs.close()
        if played and as_json:
            print(json.dumps(summarise(contest, played)))
        elif played:
            Console().print(render(summarise(contest, played)))
    if len(played) < shuffles:
        raise typer.Exit(INTERRUPTED)


def _warn_about_servers(contest: "Contest", jobs: int | None) -> None:
    from hukum.arena.seating import addresses

    for player, seats in contest.holdings:
        if 0 < len(addresses(player)) < seats:
            typer.echo(
                f"{player} holds {seats} seats. A bot that remembers its hand will fault: "
                f"start {seats} copies of it, and join their addresses with commas.",
                err=True,
            )
    if contest.has_one_hand_servers and jobs not in (None, 1):
        typer.echo("--jobs is 1 here, since a Bhoos bot plays one game at a time.", err=True)


@contextlib.contextmanager
def _record_writer(path: Path | None) -> Iterator[Callable[[object], None]]:
    with _naming_errors(path):
        is_kept = path is not None and path.is_file() and path.stat().st_size > 0
        file = (path or Path(os.devnull)).open("x" if is_kept else "w", encoding="utf-8")

    def write(record: object) -> None:
        with _naming_errors(path):
            print(json.dumps(record), file=file, flush=True)

    try:
        yield write
    finally:
        with _naming_errors(path):
            file.close()


@contextlib.contextmanager
def _naming_errors(path: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HukumError(f"cannot write {path}: {error.strerror}") from None
