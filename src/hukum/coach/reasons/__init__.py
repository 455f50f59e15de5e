"""Why one move is better than another.

The search decides which is better. A rule here only finds a fact that holds for that card and not
for its rival, and the rules are asked in the order in which a good player would think of them.
"""

from hukum.coach.assessment import Assessment
from hukum.coach.reasons import ducking, following, leading, nil
from hukum.coach.reasons.bids import explain_bid, explain_blind, percent
from hukum.coach.reasons.facts import Facts
from hukum.game import Card, Move, Phase, Phrase
from hukum.game.phrase import phrase

UNSPECIFIC = ("why-chance", "why-scores-best", "why-bid-scores-best")
"""Said when no rule tells two moves apart, rather than a guess."""
NOTABLE_PERCENT = 3


def explain(assessment: Assessment, rival: Move, best: Move | None = None) -> Phrase:
    """Why the best move is better than this one. `best` picks among cards that play alike."""
    best = assessment.best.move if best is None else best
    if assessment.view.phase in (Phase.BLIND, Phase.PASSING):
        return explain_blind(assessment, best)
    if not isinstance(best, Card):
        return explain_bid(assessment, assessment.of(rival))
    if reason := compare(Facts(assessment.view), best, Card(rival)):
        return reason
    chance, odds = percent(assessment.best.made), percent(assessment.of(rival).made)
    if chance - odds >= NOTABLE_PERCENT:
        return phrase("why-chance", card=best, rival=rival, chance=chance, odds=odds)
    return phrase("why-scores-best", card=best)


def compare(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    rules = [*nil.RULES, *ducking.RULES]
    if not facts.on_nil:
        rules += following.RULES if facts.trick.cards else leading.RULES
        rules += [ducking.enough_in_hand, following.keep_over]
    return next(filter(None, (rule(facts, card, rival) for rule in rules)), None)


def reasons(assessment: Assessment, best: Move | None = None) -> tuple[Phrase, ...]:
    """Up to two different reasons for the best move, against the most tempting worse ones."""
    found: dict[str, Phrase] = {}
    for rival in assessment.worse:
        reason = explain(assessment, rival.moves[0], best)
        found.setdefault(reason.code, reason)
    specific = [reason for code, reason in found.items() if code not in UNSPECIFIC]
    return tuple(specific[:2] or [*found.values()][:1])
