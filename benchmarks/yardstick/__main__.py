"""A fixed opponent for the arena: tree search over random playouts, with fitted bids.

    hukum arena expert "cmd:python benchmarks/yardstick [ITERATIONS]"

It speaks the line protocol, shares no code with Hukum, and needs `cc`. Results are comparable
only while its moves stay the same, so never change them, and never train against it.
"""

import ctypes
import json
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path
from typing import Any

ITERATIONS = 3000
DECK = [rank + suit for suit in "DCHS" for rank in "23456789TJQKA"]
GAMES = ["callbreak", "callbreak,undertrump=free", "spades", "spades-partners"]
"""In the order of the enumeration in search.c."""

# Least-squares fits of tricks won to `traits`, over 48,000 self-played hands of each game.
CALLBREAK_FIT = [-0.49, 0.28, 0.56, 0.44, 1.17, 0.84, 0.59, 0.38, 0.22, 1.08, 0.62, 0.34, 0.10]
SPADES_FIT = [-0.37, 0.40, 0.32, 0.17, 1.16, 0.88, 0.65, 0.47, 0.32, 0.82, 0.51, 0.28, 0.16]


def traits(hand: list[str]) -> list[int]:
    spades, *sides = ([card[0] for card in hand if card[1] == suit] for suit in "SHDC")
    cuts = sum(max(0, 3 - len(side)) for side in sides)
    return [
        1,
        len(spades),
        max(0, len(spades) - 4),
        min(cuts, max(0, len(spades) - 1)),
        *(rank in spades for rank in "AKQJT"),
        sum("A" in side for side in sides),
        sum("K" in side and 2 <= len(side) <= 5 for side in sides),
        sum("Q" in side and 3 <= len(side) <= 4 for side in sides),
        sum(len(side) > 0 and not set(side) & set("23456") for side in sides),
    ]


def bid(rules: str, hand: list[str]) -> int:
    is_callbreak = rules.startswith("callbreak")
    # From Python 3.12 `sum` rounds differently, which would tip the hands that lie on a boundary.
    tricks = 0.0
    for weight, trait in zip(
        CALLBREAK_FIT if is_callbreak else SPADES_FIT, traits(hand), strict=True
    ):
        tricks += weight * trait
    if is_callbreak:
        return min(8, max(1, int(tricks - 0.45)))
    return 0 if tricks < 1 else min(13, int(tricks + 0.25))


def load_search() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name("search.c"), Path(folder, "search.so")
        flags = ["-O3", "-march=native", "-ffp-contract=off", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, source, "-o", library, "-lm"], check=True)
        return ctypes.CDLL(str(library))


def answer(position: dict[str, Any], search: ctypes.CDLL, iterations: int) -> dict[str, int | str]:
    rules, hand, plays = position["rules"], position["hand"], position["plays"]
    if rules not in GAMES:
        return {"error": f"rules must be spelled as one of {GAMES}"}
    if None in position["bids"]:
        return {"move": bid(rules, hand)}
    card = search.choose(
        GAMES.index(rules),
        position["dealer"],
        ctypes.c_uint64(sum(1 << DECK.index(card) for card in hand)),
        (ctypes.c_int * 4)(*position["bids"]),
        (ctypes.c_int * 52)(*map(DECK.index, plays)),
        len(plays),
        iterations,
        ctypes.c_uint64(zlib.crc32("".join(sorted(hand) + plays).encode())),
    )
    return {"move": DECK[card]}


def main() -> None:
    search, iterations = load_search(), int(sys.argv[1]) if len(sys.argv) > 1 else ITERATIONS
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line), search, iterations)), flush=True)


if __name__ == "__main__":
    main()
