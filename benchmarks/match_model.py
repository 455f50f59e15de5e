"""Fits the constants in `hukum.bots.standing` to matches that `strong` plays against itself.

python benchmarks/match_model.py [MATCHES]
"""

import math
import sys
from collections import Counter
from statistics import fmean

from hukum.bots.levels import Engine, choose_move
from hukum.bots.standing import drift_of
from hukum.game import Match, Rules
from hukum.runtime import load_engine


def play(rules: Rules, seed: int, engine: Engine) -> Match:
    match = Match.new(rules, seed)
    while match.turn is not None:
        match = match.play(choose_move("strong", match.view(match.turn), engine))
    return match


def surprise(matches: list[Match], pace: float, spread: float) -> float:
    """The mean log loss of kernel/match.c's forecast of the winner, made between deals."""
    rules, losses = matches[0].rules, []
    unit = rules.scoring.unit
    for match in matches:
        for played, scored in enumerate(match.history[:-1], 1):
            scores = [float(scored.totals[side[0]]) / unit for side in rules.sides]
            deals = float(rules.deals - played)
            if rules.target is not None:
                deals = min(deals, max(1, 0.5 + (rules.target / unit - max(scores)) / pace))
            odds = [math.exp(score / (spread * math.sqrt(deals))) for score in scores]
            losses.append(-math.log(odds[match.winners[0]] / sum(odds)))
    return fmean(losses)


def main() -> None:
    engine, count = load_engine(), int(sys.argv[1]) if len(sys.argv) > 1 else 400
    for name in ("callbreak", "spades", "spades-partners"):
        rules = Rules.parse(name)
        matches = [play(rules, seed, engine) for seed in range(count)]
        pace = fmean(float(max(m.scores)) / len(m.history) for m in matches) / rules.scoring.unit
        spread = min(range(8, 80), key=lambda tenths: surprise(matches, pace, tenths / 10)) / 10
        overtricks = Counter(
            sum(line.tricks for line in scored.score.lines[side[0]] if line.kind == "overtricks")
            for match in matches
            for scored in match.history
            for side in rules.sides
        )
        shares = [round(overtricks[extra] / overtricks.total(), 2) for extra in range(5)]
        print(f"{name}: {fmean(len(match.history) for match in matches):.1f} deals a match")
        print(f"  fitted  pace={pace:.1f}, spread={spread}, overtricks={shares}")
        print(f"  shipped {drift_of(rules)}")


if __name__ == "__main__":
    main()
