"""`hukum arena`."""

import contextlib
import json
import os
import secrets
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from hukum.bots.levels import ALL_LEVELS
from hukum.game import HukumError, Rules

DEFAULT_SHUFFLES = 200
MAX_SHUFFLES = 1_000_000
INTERRUPTED = 130
PLAYER = (
    "A level, expert:BUDGET, MODULE:FUNCTION, cmd:COMMAND for a program that speaks the line "
    "protocol, or http://HOST:PORT for one that speaks the Bhoos protocol."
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
            help="Shuffles whose first deal is played twice, seats swapped.",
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
) -> None:
    """Play two bots against each other, two seats each, and report the first one's edge.

    Ctrl-C reports the shuffles finished so far.
    """
    from rich.console import Console
    from rich.progress import track

    from hukum.arena import bhoos
    from hukum.arena.contest import Contest, play_contest
    from hukum.arena.report import render, summarise

    shuffles = max(deals, matches) or DEFAULT_SHUFFLES
    seed = secrets.randbelow(10**9) if seed is None else seed
    over_http = any(player.startswith("http://") for player in (first, second))
    parsed = bhoos.RULES if over_http and rules is None else Rules.parse(rules or "callbreak")
    if over_http and parsed.game != "callbreak":
        raise HukumError(f"the Bhoos protocol is for Callbreak: its rules are {bhoos.RULES}")
    contest = Contest(parsed, (first, second), shuffles, matches, seed, timeout)
    pairs = play_contest(contest, min(jobs or os.cpu_count() or 1, shuffles))
    console = Console(stderr=True)
    quiet = not console.is_terminal
    shown = track(pairs, "Playing", shuffles, console=console, transient=True, disable=quiet)
    played = []
    try:
        with _record_writer(records) as write, contextlib.suppress(KeyboardInterrupt):
            for pair in shown:
                played.append(replace(pair, records=()))
                for swap, record in enumerate(pair.records):
                    names = [(first, second)[(seat + swap) % 2] for seat in range(4)]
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
