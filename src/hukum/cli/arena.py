"""`hukum arena`."""

import contextlib
import json
import os
import secrets
from typing import Annotated

import typer

from hukum.game import Rules

DEFAULT_SHUFFLES = 200
MAX_SHUFFLES = 1_000_000
INTERRUPTED = 130
PLAYER = "A level, expert:BUDGET, or cmd:COMMAND for a program that speaks the line protocol."


def arena(
    first: Annotated[str, typer.Argument(help=PLAYER)],
    second: Annotated[str, typer.Argument(help="Its opponent, written the same way.")],
    rules: Annotated[str, typer.Option(help="A preset and any house rules.")] = "callbreak",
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
    seed: Annotated[int | None, typer.Option(min=0, show_default="drawn afresh")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, show_default="every core")] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=3600, help="Seconds that a program may take to answer.")
    ] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Play two bots against each other, two seats each, and report the first one's edge.

    Ctrl-C reports the shuffles finished so far.
    """
    from rich.console import Console
    from rich.progress import track

    from hukum.arena.contest import Contest, play_contest
    from hukum.arena.report import render, summarise

    shuffles = max(deals, matches) or DEFAULT_SHUFFLES
    seed = secrets.randbelow(10**9) if seed is None else seed
    contest = Contest(Rules.parse(rules), (first, second), shuffles, matches, seed, timeout)
    pairs = play_contest(contest, min(jobs or os.cpu_count() or 1, shuffles))
    console = Console(stderr=True)
    quiet = not console.is_terminal
    shown = track(pairs, "Playing", shuffles, console=console, transient=True, disable=quiet)
    played = []
    with contextlib.suppress(KeyboardInterrupt):
        for pair in shown:
            played.append(pair)
    if not played:
        raise typer.Exit(INTERRUPTED)
    summary = summarise(contest, played)
    if as_json:
        print(json.dumps(summary))
    else:
        Console().print(render(summary))
    if len(played) < shuffles:
        raise typer.Exit(INTERRUPTED)
