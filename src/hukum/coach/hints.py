"""A move, what the others would cost, and why."""

from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.beginner.reading import Reading
from hukum.bots.engine import Engine
from hukum.coach.assessment import BUDGET, Assessment, Choice, assess
from hukum.coach.count import Count, count_hand, describe
from hukum.coach.evidence import PLAIN, Evidence
from hukum.coach.habits import card_to_win, usual_card
from hukum.coach.natural import SURVIVES, WORK, card_to_teach, strict_share
from hukum.coach.reasons import Reason, bids, explain, explain_alike, explain_plainly
from hukum.game import Card, Move, Phase, Phrase, View

PLAIN_COST = 0.25
TEMPTING = 0.01
"""The least chance that the network would play a card, for a learner to wonder about it."""
RIVALS_TRIED = 3


class Advice(NamedTuple):
    move: Move
    reasons: tuple[Phrase, ...]
    """Up to three short parts."""
    assessment: Assessment
    counted: Count | None = None
    """For a bid."""


def advise(view: View, engine: Engine, budget: int = BUDGET) -> Advice:
    return with_reasons(settle(assess(view, engine, budget), engine), engine)


def settle(assessment: Assessment, engine: Engine) -> Advice:
    """The move to teach, as yet without reasons. It comes first among the choices."""
    if assessment.view.phase is not Phase.PLAYING:
        return Advice(assessment.best.move, (), assessment)
    taught = assessment.of(card := card_to_teach(assessment, engine))
    others = [choice for choice in assessment.choices if choice is not taught]
    first = taught if taught is assessment.best else taught._replace(cost=0, noise=0)
    return Advice(card, (), assessment._replace(choices=(first, *others)))


def with_reasons(advice: Advice, engine: Engine) -> Advice:
    assessment, move, view = advice.assessment, advice.move, advice.assessment.view
    if view.phase is Phase.PLAYING:
        reasons, evidence = _explain_card(assessment, Card(move), engine)
        return Advice(move, reasons, _in_step(assessment, evidence) if evidence else assessment)
    if view.phase is not Phase.BIDDING:
        return advice._replace(reasons=(bids.explain_blind(assessment, move),))
    count = count_hand(view, engine, int(move))
    if len(view.legal) == 1:
        return Advice(move, (beginner.advise(view).reason,), assessment, count)
    said = bids.without_a_rival(assessment)
    if said is None and (reason := why(assessment, move, engine)):
        said = None if reason.effect.code == "why-nil" else reason.effect
    parts = describe(assessment, count), said, bids.aside_of(assessment, said)
    return Advice(move, tuple(filter(None, parts)), assessment, count)


def why(assessment: Assessment, move: Move, engine: Engine) -> Reason | None:
    """Why a good move beats its most tempting rival, or else the next. None if no move is worse."""
    first = None
    for rival in rivals_of(assessment, move)[: 1 if isinstance(move, int) else RIVALS_TRIED]:
        reason = explain(assessment, Evidence(assessment.view, move, rival, engine))
        if reason.cause:
            return reason
        first = first or reason
    return first


def rivals_of(assessment: Assessment, move: Move) -> list[Move]:
    """The moves that are worse than this one, the most tempting to a learner first."""
    view, worse = assessment.view, assessment.worse
    if isinstance(move, int):
        return bids.rivals_of(assessment)
    usual = assessment.of(usual_card(Reading(view)) if view.phase is Phase.PLAYING else move)
    tempting = [] if move in usual.moves or usual.is_level else [usual]
    # A gap that the search can barely see would be lost in the noise of the play-outs.
    plain = [choice for choice in worse if choice.cost > max(PLAIN_COST, PLAIN * choice.noise)]
    return list(dict.fromkeys(choice.move for choice in (*tempting, *worse[:1], *plain, *worse)))


def _explain_card(
    assessment: Assessment, card: Card, engine: Engine
) -> tuple[tuple[Phrase, ...], Evidence | None]:
    """With what it buys and the evidence for that, if a tempting card is measurably worse."""
    table, taught = Reading(assessment.view), assessment.best.moves
    if len(assessment.choices) == 1:
        return (explain_alike(table, card),), None
    is_tempting = usual_card(table) not in taught
    is_tempting |= any(choice.appeal > TEMPTING for choice in assessment.worse)
    # That a trick which cannot be won gets the lowest card needs no figures.
    is_obvious = table.losers == list(table.legal) and card is table.lowest(table.legal)
    is_clear = assessment.good == taught and not is_obvious
    reason = why(assessment, card, engine) if is_tempting or is_clear else None
    if reason and not (reason.cause and strict_share(reason.evidence, engine) >= SURVIVES):
        reason = None
    if reason and _is_to_the_point(table, reason):
        return reason.parts, reason.evidence
    plain = explain_plainly(Evidence(table.view, card, _contrast(assessment, table), engine, WORK))
    if plain[0].code == "do-close" and reason and not reason.is_faint:
        return reason.parts, reason.evidence
    return plain, None


def _in_step(assessment: Assessment, evidence: Evidence) -> Assessment:
    """The list of choices takes its chances of making the bid from the hint beside it."""
    made = evidence.made(assessment.view.seat)

    def chance(choice: Choice) -> float:
        moved = choice.made + made.after - assessment.best.made
        return made.otherwise if evidence.rival in choice.moves else min(max(moved, 0), 1)

    choices = [choice._replace(made=chance(choice)) for choice in assessment.choices]
    return assessment._replace(choices=tuple(choices))


def _is_to_the_point(table: Reading, reason: Reason) -> bool:
    card, rival = reason.evidence.move, reason.evidence.rival
    if {usual_card(table), card_to_win(table)}.isdisjoint(table.run_of(Card(card))):
        return reason.is_worth_telling or bool(table.trick.cards)
    # One who could win the trick wonders why not, and no other discard answers that.
    is_ducking = card in table.losers and table.winners and table.trick.winner != table.partner
    return reason.is_worth_telling and not (is_ducking and rival in table.losers)


def _contrast(assessment: Assessment, table: Reading) -> Move:
    """A duck shows only beside a card that would win, and a lead beside one of another suit."""
    card = Card(assessment.best.move)

    def contrast(choice: Choice) -> tuple[bool, bool, float]:
        is_apart = table.suit(Card(choice.move)) is not table.suit(card)
        return card in table.losers and choice.move in table.winners, is_apart, choice.appeal

    return max(assessment.choices[1:], key=contrast).move
