"""Why one bid and not another."""

from hukum.bots.standing import deals_to_come
from hukum.coach.assessment import Assessment
from hukum.coach.evidence import Cause, Evidence
from hukum.coach.reasons.effects import percent, together
from hukum.game import SEATS, BlindChoice, Move, Phase, Phrase, Seat
from hukum.game.phrase import Parameter, phrase
from hukum.game.record import json_number

HOPELESS, TEMPTING_NIL, DOUBTFUL, LIKELY, SAFE = 0.01, 0.25, 0.5, 0.7, 0.8
CLEARLY_SAFER = 0.1
NOTICED = 5
"""In percentage points."""
FAR_BEHIND = 4
"""In tricks of contract."""


def rivals_of(assessment: Assessment) -> list[Move]:
    """The worse bids that a learner would think of, the likeliest first."""
    best, worse = assessment.best, assessment.worse
    bid = int(best.move)
    near = [choice for choice in worse if not bid or int(choice.move) <= bid + 1]
    made = {choice.move: choice.made for choice in near}
    # A learner thinks of the next bid up, unless that is far off and there is a safer one or nil.
    is_far = made.get(bid + 1, 0) < (LIKELY if bid == 1 else DOUBTFUL)
    invites_less = made.get(0, 0) > TEMPTING_NIL if bid == 1 else best.made < SAFE
    lower = [bid - 1] if is_far and invites_less and bid - 1 in made else []
    # A bid that is made for the match is set against the one that would score most.
    richer = sorted((each for each in near if each.points < 0), key=lambda each: each.points)
    return list(dict.fromkeys([*(each.move for each in richer[:1]), *lower, *made]))


def without_a_rival(assessment: Assessment) -> Phrase | None:
    """For a bid that is the least bad, or no better than the next best."""
    view, (best, second, *_) = assessment.view, assessment.choices
    figures = _figures(assessment, best.move, second.move)
    if best.move == view.legal[0] and best.made < DOUBTFUL:
        return phrase("why-lowest" if best.move else "why-least-bad", **figures)
    return _closely(assessment, second.move) if second.grade == "good" else None


def _closely(assessment: Assessment, rival: Move) -> Phrase:
    best, second = assessment.best, assessment.of(rival)
    figures = _figures(assessment, best.move, rival)
    if not (best.move and rival):
        return phrase("why-close-nil", **figures)
    if second.made < best.made - CLEARLY_SAFER:
        return phrase("why-safer-bid", **figures)
    is_for_bags = assessment.view.rules.scoring.has_bags and int(rival) < int(best.move)
    is_for_bags &= best.made > LIKELY
    return phrase("why-fewer-bags" if is_for_bags else "why-close-bid", **figures)


def aside_of(assessment: Assessment, reason: Phrase | None) -> Phrase | None:
    """What else bears on the bid: a partner's nil, the score, a rule, or the price of a miss."""
    view, rules, bid = assessment.view, assessment.view.rules, int(assessment.best.move)
    ours = [view.bids[seat] for seat in rules.side_of(view.seat)]
    contract, score = bid + sum(filter(None, ours)), float(view.scores[view.seat])
    if view.deal == rules.deals and assessment.best.win < HOPELESS:
        return phrase("why-for-points")
    if not bid:
        return None
    if 0 in ours:
        return phrase("why-alone", seat=Seat((view.seat + 2) % 4))
    if rules.target and score < rules.target <= score + rules.scoring.worth(contract, contract):
        return phrase("why-target", target=rules.target)
    bags = view.bags[view.seat]
    if rules.scoring.has_bags and bags and (left := rules.bag_limit - bags) <= 2:
        return phrase("near-limit", left=left, penalty=10 * rules.bag_limit)
    if bid < rules.board and contract == bid:
        return phrase("why-board", board=rules.board)
    is_cautious = reason and reason.code == "why-safer-bid" and ("rival", bid + 1) in reason.params
    if is_cautious and bid + 1 not in assessment.good and assessment.of(bid + 1).made > LIKELY:
        return phrase("why-miss-costs", rival=bid + 1, gain=int(rules.scoring.unit))
    return None


def _figures(assessment: Assessment, bid: Move, rival: Move) -> dict[str, Parameter]:
    chance, odds = (percent(assessment.of(move).made) for move in (bid, rival))
    shared = together(assessment.view)
    return {"bid": bid, "rival": rival, "chance": chance, "odds": odds, "together": shared}


def explain_bid(assessment: Assessment, evidence: Evidence, cause: Cause | None) -> Phrase:
    view, bid, other = assessment.view, int(evidence.move), int(evidence.rival)
    both = _figures(assessment, bid, other)
    safer = percent(assessment.of(bid).made) - percent(assessment.of(other).made)
    if other == 0 and (top_trump := view.rules.deck.cards[0]) in view.hand:
        return phrase("why-no-nil-ace", ace=top_trump)
    if cause == "match" and other and (reason := _for_the_match(assessment, both, safer < 0)):
        return reason
    if bid == 0:
        return phrase("why-nil", **both, points=int(view.rules.scoring.worth(0, 0)))
    if other == 0:
        return phrase("why-no-nil", **both)
    if cause is None and abs(bid - other) == 1:
        return _closely(assessment, other)
    if safer > 0 or other > bid or cause == "match":
        return phrase("why-safer-bid" if safer >= NOTICED else "why-made", **both)
    return phrase("why-fewer-bags" if cause == "extra" else "why-higher-bid", **both)


def explain_blind(assessment: Assessment, best: Move) -> Phrase:
    """For the choice of going blind, or a card of the exchange that follows."""
    view = assessment.view
    if view.phase is Phase.BLIND:
        return phrase(f"why-{best}", chance=percent(assessment.of(BlindChoice.BLIND).made))
    partner, chance = Seat((view.seat + 2) % 4), percent(assessment.of(best).made)
    if view.seat in view.board.blind:
        return phrase("why-pass-away", card=best, seat=partner, chance=chance)
    return phrase("why-pass-back", card=best, seat=partner)


def _for_the_match(
    assessment: Assessment, both: dict[str, Parameter], bolder: bool
) -> Phrase | None:
    view = assessment.view
    others = [seat for seat in SEATS if seat not in view.rules.side_of(view.seat)]
    leader = max(others, key=lambda seat: view.scores[seat])
    lead = json_number(view.scores[view.seat] - view.scores[leader])
    # 2: the last deal. 1: someone may reach the target in it.
    late = 2 if view.deal == view.rules.deals else int(deals_to_come(view) < 1)
    is_pressed = lead < (0 if late else -FAR_BEHIND * view.rules.scoring.unit)
    if bolder and is_pressed and assessment.best.made < SAFE:
        return phrase("why-stretch", **both, seat=Seat(leader), gap=-lead, late=late)
    if not bolder and lead > 0:
        return phrase("why-protect", **both, gap=lead)
    if bolder and view.deal == view.rules.deals:
        return phrase("why-bold", **both)
    return None
