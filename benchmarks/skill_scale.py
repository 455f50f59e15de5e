"""Measures the skill figure in docs/coach.md, and writes the scale that it is read against.

    python -m benchmarks.skill_scale play ROWS [SECONDS]    # adds judged matches to the file
    python -m benchmarks.skill_scale report ROWS            # writes src/hukum/coach/scales.py
    python -m benchmarks.skill_scale undo ROWS              # how far take-backs move the figure

The four levels share each table, in changing seats. The file keeps the cost of every choice, so
another form of the figure can be tried without playing again.
"""

import json
import random
import sys
import time
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise, permutations
from math import fsum, sqrt
from pathlib import Path
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

from hukum import Match, Rules
from hukum.bots.levels import LEVELS, Engine, choose_move
from hukum.coach import Choice, assess
from hukum.coach.rating import ERRORS, Scale, rate
from hukum.coach.review import turns
from hukum.coach.scales import SCALES as WRITTEN
from hukum.coach.skill import BUDGET, PARTS, SEED, DealGrade, add_move, blank_grade, part_of
from hukum.game import SEATS
from hukum.game.record import from_record, to_record
from hukum.runtime import load_engine

PRESETS = ("callbreak", "spades", "spades-partners")
SEATINGS = list(permutations(LEVELS))
CHOSEN_ON = 12
"""The figure's form was chosen on the matches numbered below this, so they are not reported on."""
DEALS, DRAWS = 25, 1000
SCALES = Path(__file__).resolve().parent.parent / "src/hukum/coach/scales.py"
HEAD = '''"""How the bots fare. Written by `python -m benchmarks.skill_scale report`."""

from hukum.coach.rating import Scale

SCALES: dict[str, Scale] = '''


class Sample(NamedTuple):
    """One seat's deal."""

    match: int
    grade: DealGrade
    lead: float


def judged_match(preset: str, number: int, engine: Engine) -> dict[str, Any]:
    levels = SEATINGS[7 * number % len(SEATINGS)]
    match, rows = Match.new(Rules.parse(preset), f"skill {preset} {number}"), []
    while match.turn is not None:
        view = match.view(match.turn)
        move = choose_move(levels[view.seat], view, engine)
        if len(view.legal) > 1:
            found = assess(view, engine, BUDGET, SEED)
            figures = [(each.cost, each.noise, each.points, each.appeal) for each in found.choices]
            choices = [[round(figure, 4) for figure in each] for each in figures]
            played = found.choices.index(found.of(move))
            rows.append([view.deal, view.board.move_count, view.seat, played, choices])
        match = match.play(move)
    return {"number": number, "levels": levels, "record": to_record(match), "rows": rows}


def read(path: Path) -> Iterator[dict[str, Any]]:
    return map(json.loads, path.read_text().splitlines() if path.exists() else ())


def play(path: Path, seconds: float) -> None:
    engine, first = load_engine(), max((each["number"] + 1 for each in read(path)), default=0)
    with path.open("a") as rows:
        for number in count(first):
            # Partners play every other round.
            for preset in PRESETS[: 3 - number % 2]:
                print(json.dumps(judged_match(preset, number, engine)), file=rows, flush=True)
            if time.process_time() > seconds:
                return


def samples_in(
    judged: dict[str, Any], takes_back: Callable[[Choice], bool] = lambda _: False
) -> Iterator[tuple[str, Sample]]:
    match = from_record(judged["record"])
    rows = {(deal, place): rest for deal, place, _, *rest in judged["rows"]}
    for number, scored in enumerate(match.history, 1):
        grades = [blank_grade(match.rules) for _ in SEATS]
        for view, _ in turns(match, number):
            if row := rows.get((number, view.board.move_count)):
                played, figures = row
                choices = [
                    Choice((), cost, noise, points, 0, 0, appeal)
                    for cost, noise, points, appeal in figures
                ]
                kept = None if takes_back(choices[played]) else choices[played]
                add_move(grades[view.seat], part_of(view), kept, choices)
        points = [float(each) for each in scored.score.points]
        for seat, level in enumerate(judged["levels"]):
            yield level, Sample(judged["number"], grades[seat], points[seat] - fmean(points))


def scale_of(samples: dict[str, list[Sample]]) -> Scale:
    grades = {level: [each.grade for each in samples[level]] for level in LEVELS}
    every = [grade for level in LEVELS for grade in grades[level]]
    parts = range(len(PARTS))

    def shares(level: str, key: Any) -> list[float]:
        some: list[Any] = grades[level]
        return [
            fsum(g[key][at] for g in some) / fsum(g["risked"][at] for g in some) for at in parts
        ]

    risked = [fmean(grade["risked"][at] for grade in every) for at in parts]
    charged = {level: shares(level, "charged") for level in LEVELS}
    squares = fsum(
        fsum(grade["charged"][at] - charged[level][at] * grade["risked"][at] for at in parts) ** 2
        for level in LEVELS
        for grade in grades[level]
    )
    return {
        "risked": [round(each, 4) for each in risked],
        "charged": {level: [round(each, 3) for each in charged[level]] for level in LEVELS},
        "lost": [round(a * b, 3) for a, b in zip(shares("strong", "lost"), risked, strict=True)],
        "spread": round(squares / fsum(fsum(grade["charged"]) for grade in every), 4),
    }


def in_order(weaker: Sequence[float], better: Sequence[float], deals: int) -> str:
    """How often the better's figure is the higher, a tie counting half, with a 95% interval."""
    ranked, normal = sorted(weaker), NormalDist()
    share = fmean(bisect_left(ranked, x) + bisect_right(ranked, x) for x in better) / 2 / DRAWS
    # As a normal deviate, the share has this error from having only so many deals to draw on.
    deviate, margin = normal.inv_cdf(min(share, 1 - 1 / DRAWS)), ERRORS * sqrt(DEALS / deals)
    low, high = (100 * normal.cdf(deviate + side * margin) for side in (-1, 1))
    return f"{share:.0%} ({low:.0f} to {high:.0f})"


def report_on(preset: str, samples: dict[str, list[Sample]], scales: dict[str, Scale]) -> None:
    chance, figures, scores, held = random.Random(preset), {}, {}, []
    for number, level in enumerate(LEVELS):
        fresh = [each for each in samples[level] if each.match >= CHOSEN_ON]
        draws = [chance.choices(fresh, k=DEALS) for _ in range(DRAWS)]
        ratings = [found for draw in draws if (found := rate([e.grade for e in draw], scales))]
        figures[level] = [rating["level"] for rating in ratings]
        scores[level] = [fsum(each.lead for each in draw) for draw in draws]
        held.append(f"{fmean(each['low'] <= number <= each['high'] for each in ratings):.0%}")
    print(f"{preset}: {len(fresh)} deals a level, of {len(samples[level])} in the scale")
    for weaker, better in pairwise(LEVELS):
        figure, score = (in_order(by[weaker], by[better], len(fresh)) for by in (figures, scores))
        print(f"  {weaker} below {better}: by the figure {figure}, by the score {score}")
    print(f"  the range holds the true level: {', '.join(held)}")


def report(path: Path) -> None:
    samples: dict[str, dict[str, list[Sample]]] = {name: defaultdict(list) for name in PRESETS}
    for judged in read(path):
        for level, sample in samples_in(judged):
            samples[sample.grade["scale"]][level].append(sample)
    scales = {preset: scale_of(samples[preset]) for preset in PRESETS}
    SCALES.write_text(f"{HEAD}{json.dumps(scales)}\n")
    print(f"Wrote {SCALES.name}: now run `ruff format`.")
    for preset in PRESETS:
        report_on(preset, samples[preset], scales)


def undo(path: Path) -> None:
    chance = random.Random(0)
    habits: dict[str, Callable[[Choice], bool]] = {
        "nothing": lambda _: False,
        "every mistake and blunder": lambda move: move.grade in ("mistake", "blunder"),
        "one move in twenty, at random": lambda _: chance.random() < 0.05,
    }
    for name, habit in habits.items():
        samples = [each for judged in read(path) for each in samples_in(judged, habit)]
        print(f"Taking back {name}, over {len(samples) // len(LEVELS)} deals a level:")
        for level in LEVELS:
            if rating := rate([each.grade for own, each in samples if own == level], WRITTEN):
                print(f"  {level}: {rating['level']:.2f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["play", rows, *seconds]:
            play(Path(rows), float(seconds[0]) if seconds else 900)
        case ["report", rows]:
            report(Path(rows))
        case ["undo", rows]:
            undo(Path(rows))
        case _:
            sys.exit(__doc__)
