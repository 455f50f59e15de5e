"""Writes what History calls usual for the bots: the counts of four `strong` bots at each preset.

python -m benchmarks.usual_statistics
"""

import json
from collections import Counter
from itertools import count
from pathlib import Path
from typing import Any

from hukum import Match, Rules
from hukum.bots.levels import Engine, choose_move
from hukum.device.summary import summarise
from hukum.game import SEATS
from hukum.game.house_rules import PRESETS
from hukum.game.record import to_record
from hukum.runtime import load_engine

HANDS = 800
COUNTS = ("total", "deals", "made", "missed", "under", "nils", "nils_made", "bags", "penalties")
USUAL = Path(__file__).resolve().parent.parent / "web/src/screens/history/usual.json"


def counts_at(preset: str, engine: Engine) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for number in count():
        match = Match.new(Rules.parse(preset), f"usual {preset} {number}")
        while match.turn is not None:
            match = match.play(choose_move("strong", match.view(match.turn), engine))
        for seat in SEATS:
            summary: Any = summarise(to_record(match), seat)
            counts.update({key: summary[key] for key in COUNTS})
            counts.update(matches=1, wins=int(summary["place"] == 1))
        if counts["deals"] >= HANDS:
            break
    return {key: round(value) for key, value in counts.items()}


if __name__ == "__main__":
    engine = load_engine()
    usual = {preset: counts_at(preset, engine) for preset in PRESETS}
    USUAL.write_text(json.dumps(usual, indent=2) + "\n")
