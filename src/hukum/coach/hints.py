"""A move, what the others would cost, and why."""

from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.engine import Engine
from hukum.coach.assessment import BUDGET, Assessment, assess
from hukum.coach.count import Count, count_hand, describe
from hukum.coach.reasons import explain, reasons
from hukum.coach.reasons.bids import FOR_THE_MATCH, explain_blind, percent
from hukum.game import Card, Move, Phase, Phrase, View
from hukum.game.phrase import phrase

MOST_NAMED = 3
CLOSE = 0.25


class Advice(NamedTuple):
    move: Move
    reasons: tuple[Phrase, ...]
    """One or two sentences."""
    assessment: Assessment
    counted: Count | None = None
    """For a bid."""


def advise(view: View, engine: Engine, budget: int = BUDGET) -> Advice:
    assessment = assess(view, engine, budget)
    move, why = assessment.best.move, reasons(assessment)
    if view.phase in (Phase.BLIND, Phase.PASSING):
        return Advice(move, (explain_blind(assessment, move),), assessment)
    if isinstance(move, int):
        count = count_hand(view, engine, move)
        summary = describe(count, move, percent(assessment.best.made))
        urgent = [reason for reason in why if reason.code in FOR_THE_MATCH]
        more = urgent or _equals(assessment) or [each for each in why if each.code != "why-nil"]
        if len(view.legal) == 1:
            return Advice(move, (beginner.advise(view).reason,), assessment, count)
        return Advice(move, (summary, *more[:1]), assessment, count)
    if len(view.legal) == 1:
        return Advice(move, (beginner.advise(view).reason,), assessment)
    if not why and (unclear := [each for each in assessment.choices if not each.is_equal]):
        reason = explain(assessment, unclear[-1].moves[0])
        caveat = (phrase("equal-unsure"),) if unclear[-1].cost < CLOSE else ()
        return Advice(move, (reason, *caveat), assessment)
    if not why and len(assessment.choices) > 1:
        move, habit = beginner.advise(view)
        return Advice(move, (phrase("equal-habit"), habit), assessment)
    return Advice(move, (*why[:1], *(_equals(assessment) or why[1:])), assessment)


def _equals(assessment: Assessment) -> tuple[Phrase, ...]:
    """That other moves are about as good, if they are."""
    best, choices = assessment.best, assessment.choices
    others = [choice.move for choice in choices[1:] if choice.is_equal]
    if isinstance(best.move, int):
        return (phrase("equal-bid", bid=others[0]),) if others else ()
    if len(choices) == 1:
        return (phrase("equal-touching", cards=tuple(map(Card, best.moves))),)
    cards = tuple(map(Card, others[:MOST_NAMED]))
    return (phrase("equal-cards", cards=cards, count=len(cards)),) if cards else ()
