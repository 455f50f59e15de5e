"""Runs the arena contests whose results stand in docs/bots.md.

python benchmarks/bot_strength.py yardstick|levels|house-rules [options for `hukum arena`]
"""

import shlex
import subprocess
import sys

YARDSTICK = "cmd:../shared/yardstick/yardstick"
SEED = 2026
"""Not used for any choice of weights or settings. Change it after making one with it."""

# The first player, the second, the rules, the shuffles, and how many go on to whole matches.
CONTESTS = {
    "yardstick": [
        ("expert", YARDSTICK, "callbreak", 194, 120),
        ("expert", YARDSTICK, "spades", 601, 40),
        ("expert", YARDSTICK, "spades-partners", 674, 25),
    ],
    "levels": [
        ("casual", "beginner", "callbreak", 1000, 0),
        ("casual", "beginner", "spades", 400, 0),
        ("casual", "beginner", "spades-partners", 400, 0),
        ("strong", "casual", "callbreak", 1000, 0),
        ("strong", "casual", "spades", 400, 0),
        ("strong", "casual", "spades-partners", 400, 0),
        ("expert", "strong", "callbreak", 400, 0),
    ],
    "house-rules": [
        ("expert", "beginner", "call-bridge", 60, 0),
        ("expert", "beginner", "spades,nil=100,failed_nil=flat,bags=off,spade_lead=any", 250, 0),
    ],
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in CONTESTS:
        sys.exit(f"name one of: {', '.join(CONTESTS)}")
    for first, second, rules, deals, matches in CONTESTS[sys.argv[1]]:
        options = f"--rules {rules} --deals {deals} --matches {matches} --seed {SEED}"
        command = ["hukum", "arena", first, second, *options.split(), *sys.argv[2:]]
        print(f"\n$ {shlex.join(command)}", flush=True)
        subprocess.run([sys.executable, "-m", *command], check=True)


if __name__ == "__main__":
    main()
