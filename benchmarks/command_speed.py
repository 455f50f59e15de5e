"""Times how long each command takes to start: to its help, or to its first answer.

python benchmarks/command_speed.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from hukum import Match, Rules
from hukum.cli import app
from hukum.game.position import write_position

RUNS = 5
MATCH = Match.new(Rules.parse("callbreak"), seed=1, dealer=3)
RECORD = "tests/stored/record-1.json"


def first_output(arguments: list[str]) -> float:
    command = [sys.executable, "-u", "-m", "hukum", *arguments]
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin
        assert process.stdout
        process.stdin.write(json.dumps(write_position(MATCH.view(0))).encode() + b"\n")
        process.stdin.flush()
        process.stdout.readline()
        spent = time.perf_counter() - start
        process.kill()
    return spent


def main() -> None:
    # An installed package has its bytecode. Here the first run of each case writes it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    names = [each.callback.__name__ for each in app.registered_commands if each.callback]
    with tempfile.TemporaryDirectory() as data:
        cases = [[name, "--help"] for name in names]
        cases += [["bot", "beginner"], ["bot", "strong"], ["replay", RECORD]]
        cases += [["play", "--data", data], ["serve", "--port", "0", "--data", data]]
        for case in cases:
            spent = median(first_output(case) for _ in range(RUNS))
            print(f"{1000 * spent:5.0f} ms  hukum {' '.join(case[:2])}")


if __name__ == "__main__":
    main()
