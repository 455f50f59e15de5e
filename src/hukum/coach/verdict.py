"""The last word on one move: the search's grade, once it has been put to the play-outs."""

from math import inf
from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment, Grade
from hukum.coach.evidence import Cause, Evidence
from hukum.coach.hints import advise, why
from hukum.coach.natural import is_taught
from hukum.coach.reasons import explain
from hukum.coach.reasons.bids import explain_blind
from hukum.game import Move, Phase, Phrase
from hukum.game.phrase import joined, phrase

UPHELD = 1.6
"""The standard errors by which the play-outs must agree, for a move to be called a mistake."""
PASSED_OVER = 0.5
"""The tricks by which a card outscores the one taught, for the coach to own up to it."""


class Verdict(NamedTuple):
    grade: Grade
    best: Move
    """The move itself, where no other is better."""
    reason: Phrase
    cause: Cause | None = None
    """What a slip gives up most of."""
    cost: float = inf
    """For an inaccuracy, the play-outs' own figure, in tricks of contract."""


def weigh(assessment: Assessment, move: Move, engine: Engine, in_full: bool = True) -> Verdict:
    """Without `in_full`, no time is spent on saying why a best move is the best."""
    view, best, choice = assessment.view, assessment.best, assessment.of(move)
    kind = "-bid" if isinstance(move, int) else ""
    if len(view.legal) == 1:
        return Verdict("forced", move, beginner.advise(view).reason)
    if choice.grade != "good" and not is_taught(assessment, move, engine):
        evidence = Evidence(view, best.move, move, engine)
        if not evidence.worth.rises():
            unclear = phrase(f"unclear{kind}", best=best.move)
            return Verdict("good", best.move, joined(unclear, phrase("not-upheld")))
        grade = choice.grade if evidence.worth.rises(UPHELD) else "inaccuracy"
        reason = explain(assessment, evidence)
        cost = evidence.worth.gain if grade == "inaccuracy" else inf
        return Verdict(grade, best.move, reason.phrase, reason.cause or evidence.cause, cost)
    preferred = move if choice is best else best.move
    if view.phase in (Phase.BLIND, Phase.PASSING):
        return Verdict("good", preferred, explain_blind(assessment, preferred))
    if not kind and best.points - choice.points >= PASSED_OVER and choice.is_equal:
        return Verdict("good", preferred, phrase("passed-over", best=preferred))
    if not choice.is_equal:
        return Verdict("good", preferred, phrase(f"unclear{kind}", best=preferred))
    are_equal = all(each.is_equal for each in assessment.choices)
    if choice is not best:
        as_good = phrase(f"as-good{kind}", best=preferred)
        return Verdict("good", move if are_equal else preferred, as_good)
    if are_equal:
        return Verdict("good", move, phrase("equal-all"))
    if in_full and view.phase is Phase.BIDDING:
        return Verdict("good", move, joined(*advise(view, engine).reasons))
    found = why(assessment, move, engine) if in_full else None
    return Verdict("good", move, found.phrase if found else phrase("as-advised"))
