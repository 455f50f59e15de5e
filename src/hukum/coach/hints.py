"""A move, what the others would cost, and why."""

from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.engine import Engine
from hukum.coach.assessment import BUDGET, Assessment, Choice, assess
from hukum.coach.count import Count, count_hand, describe
from hukum.coach.evidence import LIKELY, PLAIN, Evidence
from hukum.coach.reasons import Reason, explain
from hukum.coach.reasons.bids import FOR_THE_MATCH, explain_blind
from hukum.coach.reasons.effects import percent
from hukum.game import Move, Phase, Phrase, View
from hukum.game.phrase import phrase

PLAIN_COST = 0.25
TEMPTING_NIL = 0.35


class Advice(NamedTuple):
    move: Move
    reasons: tuple[Phrase, ...]
    """Up to three short sentences."""
    assessment: Assessment
    counted: Count | None = None
    """For a bid."""


def advise(view: View, engine: Engine, budget: int = BUDGET) -> Advice:
    assessment = assess(view, engine, budget)
    move = assessment.best.move
    if view.phase is Phase.BIDDING:
        return _advise_bid(assessment, engine)
    if view.phase is not Phase.PLAYING:
        return Advice(move, (explain_blind(assessment, move),), assessment)

    habit = beginner.advise(view)
    usual = assessment.of(habit.move)
    move = habit.move if usual is assessment.best else move
    if (rival := rival_of(assessment, move)) is None:
        return Advice(habit.move, (habit.reason,), assessment)
    evidence = Evidence(view, move, rival, engine)
    reason = explain(assessment, evidence)
    if usual is assessment.best:
        # Whatever else the usual card gains, a nil bidder plays it for the nil.
        is_beside = view.bids[view.seat] == view.won[view.seat] == 0 and reason.cause != "own-nil"
        return Advice(
            move,
            reason.parts if reason.is_telling and not is_beside else (habit.reason,),
            assessment,
        )
    is_better = evidence.worth.rises(PLAIN if usual.grade == "good" else LIKELY)
    if is_better and not is_excused(usual, evidence):
        return Advice(move, reason.parts, assessment)
    # The play-outs cannot tell the usual card from the search's, so the usual one is taught.
    others = [choice for choice in assessment.choices if choice is not usual]
    choices = usual._replace(cost=0, noise=0), *others
    return Advice(habit.move, (habit.reason,), assessment._replace(choices=choices))


def is_excused(choice: Choice, evidence: Evidence) -> bool:
    """The usual card is taught, and so not faulted, where another gains only slightly on it."""
    view = evidence.view
    is_usual = view.phase is Phase.PLAYING and beginner.advise(view).move in choice.moves
    return is_usual and choice.grade in ("good", "inaccuracy") and evidence.is_slight


def rival_of(assessment: Assessment, move: Move) -> Move | None:
    """The move that a learner would be tempted by, of those that are worse than this one."""
    view, worse = assessment.view, assessment.worse
    likeliest = max(assessment.choices, key=lambda choice: choice.appeal)
    usual = assessment.of(beginner.advise(view).move) if view.phase is Phase.PLAYING else likeliest
    if move not in usual.moves and not usual.is_equal:
        return usual.move
    # A gap that the search can barely see would be lost in the noise of the play-outs.
    plain = [choice for choice in worse if choice.cost > max(PLAIN_COST, PLAIN * choice.noise)]
    return next((choice.move for choice in (*plain, *worse)), None)


def why(assessment: Assessment, move: Move, engine: Engine) -> Reason | None:
    """Why a good move is better than its most tempting rival, if any is worse."""
    rival = rival_of(assessment, move)
    if rival is None:
        return None
    return explain(assessment, Evidence(assessment.view, move, rival, engine))


def _advise_bid(assessment: Assessment, engine: Engine) -> Advice:
    view, bid = assessment.view, int(assessment.best.move)
    count = count_hand(view, engine, bid)
    if len(view.legal) == 1:
        return Advice(bid, (beginner.advise(view).reason,), assessment, count)
    reason = why(assessment, bid, engine)
    more = [part for part in reason.parts if part.code != "why-nil"] if reason else []
    equals = [choice.move for choice in assessment.choices[1:] if choice.is_equal]
    equals += [bid + 1] if bid + 1 in assessment.good else []
    if bid == 1 and 0 in view.legal and (nil := assessment.of(0).made) > TEMPTING_NIL:
        more = [phrase("why-no-nil", odds=percent(nil))]
    if equals and not any(part.code in FOR_THE_MATCH for part in more):
        more = [phrase("equal-bid", bid=equals[0])]
    summary = describe(count, bid, percent(assessment.best.made))
    if bid and (rule := view.barred.get(max(round(count.tricks), 1))):
        summary = phrase("count-barred", bid=bid, rule=rule)
    return Advice(bid, (summary, *more), assessment, count)
