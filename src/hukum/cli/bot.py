"""`hukum bot`."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, BinaryIO, TextIO

import typer

from hukum.bots.engine import MAX_BUDGET
from hukum.bots.levels import ALL_LEVELS, BUDGET, NETWORK_LEVELS, check_level, choose_move
from hukum.game import HukumError, Move, View
from hukum.game.position import read_position

MAX_LINE_BYTES = 65_536


def bot(
    level: Annotated[
        str, typer.Argument(help=f"One of {', '.join(ALL_LEVELS)}, or MODULE:FUNCTION.")
    ],
    budget: Annotated[
        int, typer.Option(min=0, max=MAX_BUDGET, help="Network evaluations a move, for expert.")
    ] = BUDGET,
    weights: Annotated[
        Path | None,
        typer.Option(exists=True, file_okay=False, help="A folder written by `hukum train`."),
    ] = None,
    http: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="PORT", help="Serve the Bhoos protocol instead."),
    ] = None,
) -> None:
    """Play over the line protocol: a JSON position a line in, a move or an error a line out."""
    if http is None:
        with _kept_for_replies() if ":" in level else nullcontext(sys.stdout) as replies:
            choose = _chooser(level, weights)
            for line in _lines(sys.stdin.buffer):
                answer = _answer(line, lambda view: choose(view, budget))
                print(json.dumps(answer), file=replies, flush=True)
        return

    from hukum.arena.bhoos_server import Server

    with Server(http, _chooser(level, weights), budget) as server:
        print(f"{level} is at http://127.0.0.1:{server.server_port} (Ctrl-C stops it)", flush=True)
        server.serve_forever()


def _kept_for_replies() -> TextIO:
    """Standard output. Whatever a function or its libraries print goes to standard error."""
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    return replies


def _chooser(level: str, weights: Path | None) -> Callable[[View, int], Move]:
    from hukum.arena.functions import load_function
    from hukum.runtime import DATA, load_engine

    if level.startswith("expert:"):
        raise HukumError("give the budget as an option here: hukum bot expert --budget N")
    if ":" in level:
        function = load_function(level)
        return lambda view, _: function(view)
    engine = load_engine(weights or DATA) if check_level(level) in NETWORK_LEVELS else None
    return lambda view, budget: choose_move(level, view, engine, budget)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut just past the limit, so that an endless one cannot fill the memory."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES)
        yield line


def _answer(line: bytes, choose: Callable[[View], Move]) -> dict[str, Move | str]:
    if len(line) > MAX_LINE_BYTES:
        return {"error": f"a line is at most {MAX_LINE_BYTES} bytes"}
    try:
        position = json.loads(line)
    except RecursionError:
        return {"error": "the line is nested too deeply to be a position"}
    except ValueError as error:
        return {"error": f"the line is not JSON: {error}"}
    try:
        return {"move": choose(read_position(position))}
    except HukumError as error:
        return {"error": str(error)}
