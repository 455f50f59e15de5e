"""A move, what the others would cost, and why."""

from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.beginner.reading import Reading
from hukum.bots.engine import Engine
from hukum.coach.assessment import BUDGET, Assessment, assess
from hukum.coach.count import Count, count_hand, describe
from hukum.coach.evidence import PLAIN, SHOWS, Evidence
from hukum.coach.reasons import Reason, explain
from hukum.coach.reasons.bids import FOR_THE_MATCH, explain_blind
from hukum.coach.reasons.effects import percent
from hukum.coach.reasons.habits import explain_habit
from hukum.game import Move, Phase, Phrase, View
from hukum.game.phrase import phrase

PLAIN_COST = 0.25
TEMPTING_NIL = 0.35
SETTLING_WORK = 10_000
"""A hint's move waits for these play-outs, so they are few."""
RIVALS_TRIED = 2
CERTAIN = 0.9


class Advice(NamedTuple):
    move: Move
    reasons: tuple[Phrase, ...]
    """Up to three short sentences."""
    assessment: Assessment
    counted: Count | None = None
    """For a bid."""


def advise(view: View, engine: Engine, budget: int = BUDGET) -> Advice:
    return with_reasons(settle(assess(view, engine, budget), engine), engine)


def settle(assessment: Assessment, engine: Engine) -> Advice:
    """The move to teach, as yet without reasons: the usual card, unless another is shown better."""
    view, best = assessment.view, assessment.best
    if view.phase is not Phase.PLAYING:
        return Advice(best.move, (), assessment)
    habit = beginner.advise(view).move
    usual = assessment.of(habit)
    if usual is best:
        return Advice(habit, (), assessment)
    if usual.grade in ("good", "inaccuracy"):
        evidence = Evidence(view, best.move, habit, engine, SETTLING_WORK)
        if evidence.is_slight or not evidence.worth.rises(SHOWS if usual.grade == "good" else 0.5):
            others = [choice for choice in assessment.choices if choice is not usual]
            choices = usual._replace(cost=0, noise=0), *others
            return Advice(habit, (), assessment._replace(choices=choices))
    # Of touching cards, one who would rather lose tricks is expected to part with the highest.
    return Advice(best.move if Reading(view).wants_tricks else best.moves[0], (), assessment)


def with_reasons(advice: Advice, engine: Engine) -> Advice:
    assessment, move, view = advice.assessment, advice.move, advice.assessment.view
    if view.phase is Phase.BIDDING:
        return _advise_bid(assessment, engine)
    if view.phase is not Phase.PLAYING:
        return advice._replace(reasons=(explain_blind(assessment, move),))
    reason = why(assessment, move, engine)
    # Whatever else the usual card gains, a nil bidder plays it for the nil.
    is_nil = view.bids[view.seat] == view.won[view.seat] == 0
    is_telling = reason and reason.is_telling and (not is_nil or _teaches_nil(reason))
    if reason and (is_telling or move != beginner.advise(view).move):
        return advice._replace(reasons=reason.parts)
    return advice._replace(reasons=(explain_habit(assessment, engine),))


def _teaches_nil(reason: Reason) -> bool:
    """That taking this very trick would break the nil goes without saying."""
    evidence = reason.evidence
    return reason.cause == "own-nil" and evidence.takes_now(evidence.view.seat).otherwise < CERTAIN


def rivals_of(assessment: Assessment, move: Move) -> list[Move]:
    """The moves that are worse than this one, the most tempting to a learner first."""
    view, worse = assessment.view, assessment.worse
    likeliest = max(assessment.choices, key=lambda choice: choice.appeal)
    usual = assessment.of(beginner.advise(view).move) if view.phase is Phase.PLAYING else likeliest
    tempting = [] if move in usual.moves or usual.is_equal else [usual]
    # A gap that the search can barely see would be lost in the noise of the play-outs.
    plain = [choice for choice in worse if choice.cost > max(PLAIN_COST, PLAIN * choice.noise)]
    return list(dict.fromkeys(choice.move for choice in (*tempting, *plain, *worse)))


def why(assessment: Assessment, move: Move, engine: Engine) -> Reason | None:
    """Why a good move beats its most tempting rival, or else the next. None if no move is worse."""
    first = None
    for rival in rivals_of(assessment, move)[:RIVALS_TRIED]:
        reason = explain(assessment, Evidence(assessment.view, move, rival, engine))
        if reason.cause:
            return reason
        first = first or reason
    return first


def _advise_bid(assessment: Assessment, engine: Engine) -> Advice:
    view, bid = assessment.view, int(assessment.best.move)
    count = count_hand(view, engine, bid)
    if len(view.legal) == 1:
        return Advice(bid, (beginner.advise(view).reason,), assessment, count)
    reason = why(assessment, bid, engine)
    more = [part for part in reason.parts if part.code != "why-nil"] if reason else []
    chance = percent(assessment.best.made)
    # Whichever higher bid the play-outs tried, a learner wonders about the next one up.
    if more and more[0].code == "why-safer-bid" and bid + 1 in view.legal:
        odds = percent(assessment.of(bid + 1).made)
        if odds < chance:
            more = [phrase("why-safer-bid", bid=bid, rival=bid + 1, chance=chance, odds=odds)]
    equals = [choice.move for choice in assessment.choices[1:] if choice.is_equal]
    equals += [bid + 1] if bid + 1 in assessment.good else []
    if bid == 1 and 0 in view.legal and (nil := assessment.of(0).made) > TEMPTING_NIL:
        more = [phrase("why-no-nil", odds=percent(nil))]
    if equals and not any(part.code in FOR_THE_MATCH for part in more):
        more = [phrase("equal-bid", bid=equals[0])]
    summary = describe(view, count, bid, chance)
    if bid == 0 and chance < 50 and not any(part.code in FOR_THE_MATCH for part in more):
        other = assessment.choices[1]
        more = [phrase("why-least-bad", rival=other.move, odds=percent(other.made))]
    if bid and (rule := view.barred.get(max(round(count.tricks), 1))):
        summary = phrase("count-barred", bid=bid, rule=rule)
    return Advice(bid, (summary, *more), assessment, count)
