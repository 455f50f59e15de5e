"""Runs the load against Hukum and against the bare relay, and prints a Markdown table."""

import argparse
import asyncio
import gc
import os
import platform
import random
import re
import subprocess
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import httpx
import psutil
import uvloop

from benchmarks.load.tables import Table
from hukum.server.run import allow_many_sockets

SECONDS_A_MOVE = 2.0
"""At each table, which makes 250 moves a second at 500."""
P99_LIMIT = 0.050
SPREAD = 2 * 56
"""The first 500 tables begin up to this many moves into their matches."""
STEP = 500


class Server(NamedTuple):
    process: psutil.Process
    port: int
    idle_bytes: int


class Result(NamedTuple):
    tables: int
    rate: float
    median: float
    p99: float
    cpu: float
    memory: float

    def row(self, server: str, pace: str) -> str:
        return (
            f"| {server} | {self.tables:,} | {pace} | {self.rate:,.0f} "
            f"| {self.median * 1e3:,.1f} ms | {self.p99 * 1e3:,.1f} ms "
            f"| {self.cpu * 1e6:,.0f} µs | {self.memory / 1e3:,.0f} KB |"
        )


@contextmanager
def serving(*arguments: str) -> Iterator[Server]:
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout
            port = int(re.findall(r":(\d+)/", child.stdout.readline())[0])
            process = psutil.Process(child.pid)
            yield Server(process, port, process.memory_info().rss)
        finally:
            child.kill()


async def grow(tables: list[Table], size: int, make: Callable[[], Awaitable[Table]]) -> None:
    while missing := min(100, size - len(tables)):
        tables += await asyncio.gather(*(make() for _ in range(missing)))


async def measure(server: Server, tables: list[Table], every: float, seconds: float) -> Result:
    # A collection in this process would be timed as the server's delay.
    gc.collect()
    gc.disable()
    delays: list[float] = []
    cpu, start = sum(server.process.cpu_times()[:2]), perf_counter()
    await asyncio.gather(*(table.play(start + seconds, every, delays) for table in tables))
    elapsed, cpu = perf_counter() - start, sum(server.process.cpu_times()[:2]) - cpu
    gc.enable()
    delays.sort()
    moves, memory = len(delays), server.process.memory_info().rss - server.idle_bytes
    median, p99 = delays[moves // 2], delays[moves * 99 // 100]
    return Result(len(tables), moves / elapsed, median, p99, cpu / moves, memory / len(tables))


async def load_hukum(folder: Path, scale: float, stop_at: float) -> tuple[Result, str]:
    """Prints its rows. Returns the flat-out result, and a sentence on the most tables held."""
    tables: list[Table] = []
    flags = ("--port", "0", "--data", str(folder), "--log-level", "warning")
    with serving("hukum", "serve", *flags) as server:
        url = f"http://127.0.0.1:{server.port}"
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
            make = partial(Table.at_hukum, http, server.port)
            for size, seconds in ((50, 10), (500, 20)):
                before = len(tables)
                await grow(tables, size, make)
                await asyncio.gather(
                    *(t.advance(random.randrange(SPREAD)) for t in tables[before:])
                )
                paced = await measure(server, tables, SECONDS_A_MOVE, seconds * scale)
                print(paced.row("Hukum", "as people play"), flush=True)
            flat_out = await measure(server, tables, 0, 5 * scale)
            print(flat_out.row("Hukum", "flat out"), flush=True)
            (folder / "updates").write_bytes(b"\n".join(typical(tables).updates))

            held = paced.tables if paced.p99 < P99_LIMIT else 0
            most = (allow_many_sockets() - 200) // 4
            while paced.p99 < P99_LIMIT and len(tables) + STEP <= most and perf_counter() < stop_at:
                await grow(tables, len(tables) + STEP, make)
                paced = await measure(server, tables, SECONDS_A_MOVE, 5 * scale)
                print(paced.row("Hukum", "as people play"), flush=True)
                held = paced.tables if paced.p99 < P99_LIMIT else held
    for table in tables:
        table.close()
    limit = "" if paced.p99 >= P99_LIMIT else ", where the run's time or sockets ran out"
    return flat_out, f"The most tables held with p99 under 50 ms: {held:,}{limit}."


def typical(tables: list[Table]) -> Table:
    """The table whose updates are of the median size, for the relay to send."""
    return sorted(tables, key=lambda table: sum(map(len, table.updates)))[len(tables) // 2]


async def load_relay(folder: Path, commits: str, scale: float) -> Result:
    tables: list[Table] = []
    for stale in folder.glob("relay.*"):
        stale.unlink()
    with serving("benchmarks.load.relay", str(folder), commits) as server:
        await grow(tables, 500, partial(Table.at_relay, server.port))
        result = await measure(server, tables, 0, 5 * scale)
    for table in tables:
        table.close()
    return result


async def main(folder: Path, scale: float, ramp_seconds: float) -> None:
    print(
        "| Server | Tables | Pace | Moves a second | Median | p99 | CPU a move | Memory a table |"
    )
    print("| --- | ---: | --- | ---: | ---: | ---: | ---: | ---: |")
    hukum, most = await load_hukum(folder, scale, perf_counter() + ramp_seconds)
    each = await load_relay(folder, "each", scale)
    print(each.row("Relay, a commit a move", "flat out"), flush=True)
    shared = await load_relay(folder, "shared", scale)
    print(shared.row("Relay, shared commits", "flat out"))
    print(
        f"\n{most} Flat out, Hukum makes {hukum.rate / each.rate:.2f} times the moves of the relay "
        f"with a commit a move, and {hukum.rate / shared.rate:.2f} times those of the relay that "
        f"shares commits as Hukum does. Measured on {os.cpu_count()} cores ({platform.machine()}, "
        f"{platform.system()}) with Python {platform.python_version()}."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="of each measurement's length")
    parser.add_argument("--seconds", type=float, default=120, help="after which no table is added")
    # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
    parser.add_argument("--disk", default=".", help="a folder on the disk to commit to")
    options = parser.parse_args()
    random.seed(4)
    allow_many_sockets()
    with TemporaryDirectory(prefix=".load-", dir=options.disk) as scratch:
        # A server that stops answering ends the run with an error, not a hang.
        run = main(Path(scratch), options.scale, options.seconds)
        uvloop.run(asyncio.wait_for(run, options.seconds + 300 * max(1, options.scale)))
