"""Why one bid and not another."""

from hukum.bots.standing import deals_to_come
from hukum.coach.assessment import Assessment
from hukum.coach.evidence import Cause, Evidence
from hukum.coach.reasons.effects import effect_of, percent
from hukum.game import SEATS, BlindChoice, Move, Phase, Phrase, Seat
from hukum.game.phrase import phrase
from hukum.game.record import json_number

FOR_THE_MATCH = ("why-stretch", "why-protect", "why-bold")
"""The reasons that explain a bid which the hand alone would not."""


def explain_bid(assessment: Assessment, evidence: Evidence, cause: Cause | None) -> Phrase:
    view, best, rival = assessment.view, assessment.of(evidence.move), assessment.of(evidence.rival)
    bid, other = int(best.move), int(rival.move)
    both = {"bid": bid, "rival": other, "chance": percent(best.made), "odds": percent(rival.made)}
    if other == 0 and (top_trump := view.rules.deck.cards[0]) in view.hand:
        return phrase("why-no-nil-ace", ace=top_trump)
    bolder = both["chance"] < both["odds"]
    if cause == "match" and other and (reason := _for_the_match(assessment, both, bolder)):
        return reason
    if bid == 0:
        return phrase("why-nil", **both, points=int(view.rules.scoring.worth(0, 0)))
    if other == 0:
        return phrase("why-no-nil", **both)
    if both["chance"] > both["odds"]:
        return phrase("why-safer-bid", **both)
    if other < bid and cause == "extra":
        return phrase("why-fewer-bags", **both)
    if other < bid:
        return phrase("why-higher-bid", **both)
    return (cause and effect_of(cause, evidence)) or phrase("why-bid-scores-best", bid=bid)


def explain_blind(assessment: Assessment, best: Move) -> Phrase:
    """For the choice of going blind, or a card of the exchange that follows."""
    view = assessment.view
    if view.phase is Phase.BLIND:
        return phrase(f"why-{best}", chance=percent(assessment.of(BlindChoice.BLIND).made))
    partner, chance = Seat((view.seat + 2) % 4), percent(assessment.of(best).made)
    if view.seat in view.board.blind:
        return phrase("why-pass-away", card=best, seat=partner, chance=chance)
    return phrase("why-pass-back", card=best, seat=partner)


def _for_the_match(assessment: Assessment, both: dict[str, int], bolder: bool) -> Phrase | None:
    view = assessment.view
    others = [seat for seat in SEATS if seat not in view.rules.side_of(view.seat)]
    leader = max(others, key=lambda seat: view.scores[seat])
    lead = json_number(view.scores[view.seat] - view.scores[leader])
    # 2: the last deal. 1: someone may reach the target in it.
    late = 2 if view.deal == view.rules.deals else int(deals_to_come(view) < 1)
    if bolder and lead < 0:
        return phrase("why-stretch", **both, seat=Seat(leader), gap=-lead, late=late)
    if not bolder and lead > 0:
        return phrase("why-protect", **both, gap=lead)
    if bolder and view.deal == view.rules.deals:
        return phrase("why-bold", **both)
    return None
