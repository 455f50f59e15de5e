"""Times the kernel on one core: network evaluations a second, and `expert`'s time for a move.

python benchmarks/kernel_speed.py
"""

import time

from hukum.bots.levels import BUDGET, SMALL_BUDGET, Engine, choose_move
from hukum.game import Match, Rules, View
from hukum.runtime import load_engine

DEALS = 8


def decisions(rules: str, engine: Engine) -> list[View]:
    """Every turn with more than one legal move in some first deals played by `strong`."""
    views = []
    for seed in range(DEALS):
        match = Match.new(Rules.parse(rules), seed)
        while match.turn is not None and not match.history:
            views.append(match.view(match.turn))
            match = match.play(choose_move("strong", views[-1], engine))
    return [view for view in views if len(view.legal) > 1]


def main() -> None:
    print("rules | budget | moves | median ms | p99 ms | evaluations a second | remembered")
    for rules in ("callbreak", "spades", "spades-partners"):
        views = decisions(rules, load_engine())
        for budget in (BUDGET, SMALL_BUDGET):
            # Loading weights makes the kernel forget what it was asked at the other budget.
            engine, seconds, work = load_engine(), [], 0
            before = engine.kernel.call("hukum_fresh_evaluations")
            for view in views:
                start = time.perf_counter()
                work += engine.analyse(view, budget).work
                seconds.append(time.perf_counter() - start)
            seconds.sort()
            median, p99 = (1000 * seconds[len(seconds) * rank // 100] for rank in (50, 99))
            remembered = 1 - (engine.kernel.call("hukum_fresh_evaluations") - before) / work
            print(
                f"{rules} | {budget} | {len(views)} | {median:.1f} | {p99:.1f} | "
                f"{work / sum(seconds):,.0f} | {remembered:.0%}"
            )


if __name__ == "__main__":
    main()
