"""Checks the coach's reasons and verdicts against ten times as many deals, on other seeds.

    python -m benchmarks.coach_reasons [CLEAR_DECISIONS] [SEED]

The coach is only asked what it says. The deals come from the bots' kernel, and are scored and
judged here with `hukum.game` alone.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from itertools import count

import numpy as np

from hukum import Match, Move, Rules, View
from hukum.bots.levels import choose_move
from hukum.bots.playouts import Ending, PlayOut
from hukum.bots.standing import bag_debts, edge_weight, worth_of_a_trick
from hukum.coach import advise, assess
from hukum.coach.hints import why
from hukum.coach.verdict import weigh
from hukum.game import Phrase, score_deal
from hukum.game.house_rules import PRESETS
from hukum.game.position import write_position
from hukum.runtime import load_engine

ENGINE = load_engine()
CAUSES = ["own-bid", "set", "own-nil", "break-nil", "extra", "match"]
OTHER_SEEDS, TIMES, SAMPLED = 10**6, 10, 0.15
MISTAKE_DEALS = 1500


class Trial:
    """Two moves played out, with the mean and the standard error of any difference between them."""

    def __init__(self, view: View, move: Move, rival: Move, deals: int) -> None:
        self.view, self._debts = view, bag_debts(view)
        self.deals: list[PlayOut] = []
        while len(self.deals) < deals:
            self.deals += ENGINE.play_out(view, move, rival, OTHER_SEEDS + len(self.deals))[0]
        self._shares = np.array([deal.weight for deal in self.deals])
        self._shares /= self._shares.sum()
        self._score = cache(self._score_afresh)
        wins = np.array([[end.win for end in deal[1:]] for deal in self.deals])
        points = np.array([[self.score(end)[0] for end in deal[1:]] for deal in self.deals])
        rate = worth_of_a_trick(view, float(self._shares @ wins.mean(1)))
        by_cause = points[:, 0] - points[:, 1]
        self.worth = (wins[:, 0] - wins[:, 1] + edge_weight(view) * by_cause.sum(1)) / rate
        self.gains = dict(zip(CAUSES, [*by_cause.T, self.worth - by_cause.sum(1)], strict=True))

    def mean(self, gaps: np.ndarray) -> float:
        return float(self._shares @ gaps)

    def error(self, gaps: np.ndarray) -> float:
        return float(np.linalg.norm(self._shares * (gaps - self.mean(gaps))))

    def gap(self, figure: Callable[[Ending], float]) -> float:
        return self.mean(np.array([figure(one) - figure(other) for _, one, other in self.deals]))

    def score(self, ending: Ending) -> tuple[list[float], list[int], list[int]]:
        """The points by cause, and by seat whether the bid or nil was made and the overtricks."""
        return self._score(ending.bids, ending.won, ending.blind)

    def _score_afresh(
        self, bids: tuple[int, ...], won: tuple[int, ...], blind: tuple[int, ...]
    ) -> tuple[list[float], list[int], list[int]]:
        view, rules = self.view, self.view.rules
        score, points = score_deal(rules, bids, won, view.bags, blind), [0.0] * 5
        made, over = [0] * 4, [0] * 4
        for seat, lines in enumerate(score.lines):
            theirs = seat not in rules.side_of(view.seat)
            share = (-1 / (len(rules.sides) - 1) if theirs else 1) / len(rules.sides[0])
            points[4] += share * (self._debts[view.bags[seat]] - self._debts[score.bags[seat]])
            for kind, value, tricks, whose in lines:
                column = (
                    4 if kind in ("overtricks", "bag-penalty") else 2 * ("nil" in kind) + theirs
                )
                points[column] += share * float(value) / rules.scoring.unit
                over[seat] += tricks * (kind == "overtricks")
                made[seat] |= (
                    kind in ("made", "big-call")
                    if bids[seat]
                    else (kind, whose) == ("nil-made", seat)
                )
        return points, made, over

    def is_largest(self, cause: str) -> bool:
        """Or within two standard errors of the largest."""
        largest = max(self.gains.values(), key=self.mean)
        return self.mean(largest - self.gains[cause]) <= 2 * self.error(largest - self.gains[cause])

    def bears_out(self, effect: Phrase) -> bool:
        seat = int(str(dict(effect.params).get("seat", self.view.seat)))
        made, over = (self.gap(lambda end, n=n: self.score(end)[n][seat]) for n in (1, 2))  # type: ignore[misc]
        match effect.code:
            case "buys-own-bid" | "buys-own-nil" | "buys-partners-nil" | "why-safer-bid":
                return made > 0
            case "buys-set" | "buys-break-nil":
                return made < 0
            case "buys-overtrick" | "buys-their-bag":
                return over > 0
            case "buys-fewer-bags" | "why-fewer-bags":
                return over < 0
            case "why-higher-bid":
                return self.mean(self.gains["own-bid"] + self.gains["extra"]) > 0
            case "buys-match" | "why-stretch" | "why-protect" | "why-bold":
                return self.gap(lambda end: end.win) > 0
        return self.mean(self.worth) > 0


def positions(seed: str) -> Iterator[tuple[View, Move]]:
    """Some choices in the first five deals of matches of each preset, with `casual`'s move."""
    chooser = random.Random(seed)
    for number in count():
        match = Match.new(Rules.parse([*PRESETS][number % len(PRESETS)]), f"{seed} {number}")
        while match.turn is not None and match.deal_number <= 5:
            view = match.view(match.turn)
            if len(view.legal) > 1 and chooser.random() < SAMPLED:
                yield view, choose_move("casual", view, ENGINE)
            match = match.play(choose_move(("strong", "casual")[view.seat % 2], view, ENGINE))


def main(wanted: int, seed: str) -> None:
    faults, found = import_module("tests.coach.truth").faults, Counter[str]()
    chooser, given_up = random.Random(1), []

    def note(figure: str, holds: bool, *about: object) -> None:
        found[figure] += 1
        found[f"{figure}: holds"] += holds
        if not holds:
            print(f"not {figure}:", *about, write_position(view), file=sys.stderr, flush=True)

    for view, usual in positions(seed):
        advice = advise(view, ENGINE)
        assessment = advice.assessment
        given_up.append(assess(view, ENGINE).of(advice.move).cost)
        contradictions = faults(view, advice.move, advice.reasons)
        note("true of the hand", not contradictions, contradictions)
        if not assessment.worse or assessment.good != assessment.best.moves:
            continue
        reason = why(assessment, advice.move, ENGINE)
        assert reason is not None
        note("given a cause", reason.cause is not None)
        codes = [part.code for part in advice.reasons]
        note("shown with a reason", "do-close" not in codes)
        if advice.counted is None:
            found["cards shown with that cause"] += 1
            found["cards shown with that cause: holds"] += reason.effect in advice.reasons
        if reason.cause:
            evidence = reason.evidence
            trial = Trial(view, advice.move, evidence.rival, TIMES * len(evidence.deals))
            gains = {cause: round(trial.mean(gain), 2) for cause, gain in trial.gains.items()}
            note("the largest cause", trial.is_largest(reason.cause), reason.cause, gains)
            note("the right way", trial.bears_out(reason.effect), reason.effect)
        # The moves that players really make are the fair test, but too few of them are mistakes.
        slip = usual if usual not in assessment.good else assessment.worse[0].move
        is_tried = slip == usual or chooser.random() < 0.3
        if is_tried and weigh(assessment, slip, ENGINE).grade in ("mistake", "blunder"):
            trial = Trial(view, assessment.best.move, slip, MISTAKE_DEALS)
            note("a mistake that loses", trial.mean(trial.worth) > 0, slip)
        if found["given a cause"] == wanted:
            break
    for figure in [name for name in found if ":" not in name]:
        holds = found[f"{figure}: holds"]
        print(f"{figure}: {holds} of {found[figure]}, {holds / found[figure]:.1%}")
    print(f"given up for a natural card: {np.mean(given_up):.3f} tricks a hint, by the search")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000, sys.argv[2] if sys.argv[2:] else "reasons")
