"""Runs the arena contests whose results stand in docs/bots.md.

python benchmarks/bot_strength.py yardstick|levels|house-rules [options for `hukum arena`]
FIRST_RELEASE=PATH/bin/hukum python benchmarks/bot_strength.py first-release
"""

import json
import os
import shlex
import subprocess
import sys
from math import hypot
from pathlib import Path

from hukum.arena.estimate import Estimate, student_95

YARDSTICK = "cmd:" + shlex.join([sys.executable, str(Path(__file__).with_name("yardstick"))])
STEPS = [
    ("casual", "beginner", (1000, 500, 400)),
    ("strong", "casual", (1000, 500, 400)),
    ("expert", "strong", (300, 150, 120)),
]
# Each with the shuffles that `expert` plays, in one run or two.
HOUSE_RULES = {
    "spades-jokers": [80],
    "whiz": [60],
    "mirror": [60],
    "suicide": [60],
    "spades,trumps=jokers": [100],
    "spades-partners,blind_nil=always": [80, 200],
    "callbreak,min_total=9": [200],
}
RELEASE = "cmd:" + shlex.join([os.environ.get("FIRST_RELEASE", ""), "bot", "expert"])

# The two players, the rules, and the runs that are pooled: for each its seed, its shuffles, and
# how many of those go on to whole matches. No weights or settings were chosen on these seeds.
CONTESTS: dict[str, list[tuple[str, str, str, list[tuple[int, int, int]]]]] = {
    "yardstick": [
        ("expert", YARDSTICK, "callbreak", [(2027, 2000, 160), (2028, 60, 60)]),
        ("expert", YARDSTICK, "spades", [(2026, 601, 40), (2027, 800, 185)]),
        ("expert", YARDSTICK, "spades-partners", [(2026, 674, 25), (2027, 560, 70)]),
    ],
    "levels": [
        (first, second, rules, [(2026, shuffles, 0)])
        for first, second, counts in STEPS
        for rules, shuffles in zip(["callbreak", "spades", "spades-partners"], counts, strict=True)
    ],
    "house-rules": [
        (first, second, rules, [(seed, shuffles, 0) for seed, shuffles in enumerate(runs, 2026)])
        for rules, experts in HOUSE_RULES.items()
        for (first, second, _), runs in zip(STEPS, ([300], [500], experts), strict=True)
    ],
    "first-release": [
        ("expert", RELEASE, rules, [(4101 + run, 250, 0) for run in range(runs)])
        for rules, runs in [("callbreak", 8), ("spades", 7), ("spades-partners", 4)]
    ],
}


def pooled(parts: list[Estimate]) -> Estimate:
    samples = sum(part.samples for part in parts)
    mean = sum(part.mean * part.samples for part in parts) / samples
    errors = [(part.margin or 0) / student_95(part.samples - 1) * part.samples for part in parts]
    return Estimate(mean, student_95(samples - 1) * hypot(*errors) / samples, samples)


def main() -> None:
    if sys.argv[1:2] == ["first-release"] and "FIRST_RELEASE" not in os.environ:
        sys.exit("set FIRST_RELEASE to the path of that release's `hukum` command")
    if len(sys.argv) < 2 or sys.argv[1] not in CONTESTS:
        sys.exit(f"name one of: {', '.join(CONTESTS)}")
    for first, second, rules, runs in CONTESTS[sys.argv[1]]:
        results = []
        for seed, deals, matches in runs:
            options = f"--rules {rules} --deals {deals} --matches {matches} --seed {seed} --json"
            command = ["hukum", "arena", first, second, *options.split(), *sys.argv[2:]]
            print(f"$ {shlex.join(command)}", flush=True)
            results.append(json.loads(subprocess.check_output([sys.executable, "-m", *command])))
        for figure in ("edge", "match_share"):
            if parts := [Estimate(**each[figure]) for each in results if each[figure]]:
                print(f"  {figure}: {pooled(parts)}")


if __name__ == "__main__":
    main()
