"""A move, what the others would cost, and why."""

from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.beginner.reading import Reading
from hukum.bots.engine import Engine
from hukum.bots.manners import cheaper_alike
from hukum.coach.assessment import BUDGET, Assessment, Choice, assess
from hukum.coach.count import Count, count_hand, say_bid
from hukum.coach.evidence import PLAIN, SHOWS, Evidence
from hukum.coach.reasons import Reason, explain
from hukum.coach.reasons.actions import BARE
from hukum.coach.reasons.bids import explain_blind
from hukum.coach.reasons.effects import naming_rival
from hukum.coach.reasons.habits import explain_habit
from hukum.game import Card, Move, Phase, Phrase, View
from hukum.game.phrase import phrase

PLAIN_COST = 0.25
TEMPTING = 0.01
"""The least chance that the network would play a card, for a learner to wonder about it."""
SETTLING_WORK = 10_000
"""A hint's move waits for these play-outs, so they are few."""
RIVALS_TRIED = 3
CERTAIN = 0.9
FROM_LOSING = ("buys-fewer-bags", "buys-their-bag", "buys-own-nil")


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
    table, usual = Reading(view), assessment.of(habit := beginner.advise(view).move)
    if usual is best or _will_do(assessment, usual, table, engine):
        return _teaching(assessment, habit)
    lowest = Card(best.move)
    if (cheaper := cheaper_alike(table, lowest)) and _is_wasted(assessment, cheaper, engine):
        return _teaching(assessment, cheaper)
    # Of touching cards, one who is getting rid of a winner is expected to part with the highest.
    is_unloading = lowest in table.losers and table.held(table.suit(lowest))[-1] is not lowest
    return _teaching(
        assessment, best.moves[0] if is_unloading or not table.wants_tricks else lowest
    )


def _will_do(assessment: Assessment, usual: Choice, table: Reading, engine: Engine) -> bool:
    """Whether the usual card is as good to teach as the search's own."""
    view, best = assessment.view, assessment.best
    if usual.grade not in ("good", "inaccuracy"):
        return False
    evidence = Evidence(view, best.move, usual.move, engine, SETTLING_WORK)
    is_better = evidence.worth.rises(SHOWS if usual.grade == "good" else 0.5)
    # A nil is not put at risk for a small gain elsewhere.
    is_risked = view.seat in table.live_nils and best.move in table.winners
    return (
        not is_better or evidence.is_slight or (is_risked and not evidence.made(view.seat).rises())
    )


def _is_wasted(assessment: Assessment, cheaper: Card, engine: Engine) -> bool:
    """Unless it sheds a trick, a dearer card that does no more gains only by fooling the bots."""
    view = assessment.view
    if assessment.of(cheaper).grade == "blunder":
        return False
    if cheaper in assessment.best.moves:
        return False
    if not (view.rules.scoring.has_bags or view.rules.scoring.overtricks_fail):
        return True
    evidence = Evidence(view, assessment.best.move, cheaper, engine, SETTLING_WORK)
    return not evidence.overtricks(view.seat).falls(SHOWS)


def _teaching(assessment: Assessment, move: Move) -> Advice:
    taught = assessment.of(move)
    others = [choice for choice in assessment.choices if choice is not taught]
    first = taught if taught is assessment.best else taught._replace(cost=0, noise=0)
    return Advice(move, (), assessment._replace(choices=(first, *others)))


def with_reasons(advice: Advice, engine: Engine) -> Advice:
    assessment, move, view = advice.assessment, advice.move, advice.assessment.view
    if view.phase is Phase.BIDDING:
        return _advise_bid(assessment, engine)
    if view.phase is not Phase.PLAYING:
        return advice._replace(reasons=(explain_blind(assessment, move),))
    if move == beginner.advise(view).move:
        return advice._replace(reasons=_explain_usual(assessment, move, engine))
    reason = why(assessment, move, engine)
    return advice._replace(reasons=reason.parts if reason else (phrase("as-advised"),))


def _explain_usual(assessment: Assessment, move: Move, engine: Engine) -> tuple[Phrase, ...]:
    """Its rule of thumb will do, unless a card that tempts is measurably worse."""
    view, rivals = assessment.view, rivals_of(assessment, move)
    is_clear = assessment.good == assessment.best.moves
    is_tempting = any(assessment.of(rival).appeal > TEMPTING for rival in rivals[:1])
    reason = why(assessment, move, engine) if is_clear or is_tempting else None
    # Whatever else the usual card gains, a nil bidder plays it for the nil.
    is_nil = view.bids[view.seat] == view.won[view.seat] == 0
    if not (reason and reason.is_telling and (not is_nil or _teaches_nil(reason))):
        return explain_habit(assessment, engine)
    action, effect, *aside = reason.parts
    if action.code != BARE:
        return reason.parts
    rule, *_ = habit = explain_habit(assessment, engine)
    # A rule for losing tricks cannot be joined to a gain from winning them, nor the other way.
    if ("bags" in dict(rule.params)) != (effect.code in FROM_LOSING):
        return habit
    is_a_rule = rule.code.startswith("hint-")
    return (rule, naming_rival(effect, reason.evidence), *aside) if is_a_rule else reason.parts


def _teaches_nil(reason: Reason) -> bool:
    """That taking this very trick would break the nil goes without saying."""
    evidence = reason.evidence
    return reason.cause == "own-nil" and evidence.takes_now(evidence.view.seat).otherwise < CERTAIN


def rivals_of(assessment: Assessment, move: Move) -> list[Move]:
    """The moves that are worse than this one, the most tempting to a learner first."""
    view, worse = assessment.view, assessment.worse
    likeliest = max(assessment.choices, key=lambda choice: choice.appeal)
    usual = assessment.of(beginner.advise(view).move) if view.phase is Phase.PLAYING else likeliest
    tempting = [] if move in usual.moves or usual.is_level else [usual]
    if isinstance(move, int):
        # A learner wonders about the next bid up, and about none above it.
        bids = dict.fromkeys(choice.move for choice in (*tempting, *worse))
        return [bid for bid in bids if not move or int(bid) <= move + 1]
    # A gap that the search can barely see would be lost in the noise of the play-outs.
    plain = [choice for choice in worse if choice.cost > max(PLAIN_COST, PLAIN * choice.noise)]
    return list(dict.fromkeys(choice.move for choice in (*tempting, *worse[:1], *plain, *worse)))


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
    return Advice(bid, say_bid(assessment, count, reason and reason.effect), assessment, count)
