"""Runs a load against Hukum and prints a Markdown table: people alone, or people with experts."""

import argparse
import asyncio
import gc
import os
import platform
import random
import re
import subprocess
import sys
from collections import defaultdict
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
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.load.tables import Table
from hukum.server.run import allow_many_sockets

SECONDS_A_MOVE = 2.0
"""At each table, which makes 250 moves a second at 500."""
P99_LIMIT = 0.050
SPREAD = 2 * 56
"""The first 500 tables begin up to this many moves into their matches."""
STEP = 500

BOT_TABLES = 25
SECONDS_A_TRICK = 5.0
"""At a table of one person and three experts, from one of the person's moves to the next."""
BOT_RULES = ("callbreak,deals=100", "spades-partners,target=10000,floor=none")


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
    """A table in play whose updates are of the median size, for the relay to send."""
    playing = [table for table in tables if b'"played"' in table.updates[0]]
    return sorted(playing, key=lambda table: sum(map(len, table.updates)))[len(playing) // 2]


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


async def load_bots(folder: Path, scale: float, size: int) -> None:
    flags = ("--port", "0", "--data", str(folder), "--log-level", "warning")
    # A child inherits the cores, so that the server has one for all its work. This takes Linux.
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    with serving("hukum", "serve", *flags) as server:
        os.sched_setaffinity(0, cores - {min(cores)} or cores)
        url = f"http://127.0.0.1:{server.port}"
        async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
            tables = []
            for number in range(size):
                tables.append(await Table.at_hukum(http, server.port, 1, BOT_RULES[number % 2]))
                await tables[-1].advance(number % 14)  # so that all parts of a deal are under way
            before = await bot_figures(http)
            result = await measure(server, tables, SECONDS_A_TRICK, 60 * scale)
            grown = {key: value - before[key] for key, value in (await bot_figures(http)).items()}
    for table in tables:
        table.close()
    searches = grown["full"] + grown["small"] + grown["none"]
    print("| Tables | People's moves a second | Searches | Full | A bot's move | p99 | CPU |")
    print("| ---: | ---: | ---: | ---: | ---: | ---: | ---: |")
    print(
        f"| {size} | {result.rate:.1f} | {searches:,.0f} | {grown['full'] / searches:.1%} "
        f"| {grown['seconds'] / searches * 1e3:,.0f} ms | {result.p99 * 1e3:,.1f} ms "
        f"| {result.cpu * result.rate:.0%} |"
    )


async def bot_figures(http: httpx.AsyncClient) -> dict[str, float]:
    """The experts' searches of each size so far, and the `seconds` until they had moved."""
    figures: dict[str, float] = defaultdict(float)
    for family in text_string_to_metric_families((await http.get("/metrics")).text):
        for sample in family.samples:
            if sample.name == "hukum_expert_searches_total":
                figures[sample.labels["size"]] += sample.value
            elif sample.name == "hukum_bot_seconds_sum":
                figures["seconds"] += sample.value
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument(
        "--bots", type=int, nargs="?", const=BOT_TABLES, metavar="TABLES", help="play with experts"
    )
    parser.add_argument("--scale", type=float, default=1, help="of each measurement's length")
    parser.add_argument("--seconds", type=float, default=120, help="after which no table is added")
    # Not the system's temporary folder, which may be in memory, where a commit costs nothing.
    parser.add_argument("--disk", default=".", help="a folder on the disk to commit to")
    options = parser.parse_args()
    random.seed(4)
    allow_many_sockets()
    with TemporaryDirectory(prefix=".load-", dir=options.disk) as scratch:
        # A server that stops answering ends the run with an error, not a hang.
        run = (
            load_bots(Path(scratch), options.scale, options.bots)
            if options.bots
            else main(Path(scratch), options.scale, options.seconds)
        )
        uvloop.run(asyncio.wait_for(run, options.seconds + 300 * max(1, options.scale)))
