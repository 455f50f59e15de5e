"""Why one bid and not another."""

from hukum.bots.standing import deals_to_come
from hukum.coach.assessment import Assessment, Choice
from hukum.game import SEATS, BlindChoice, Move, Phase, Phrase, Seat
from hukum.game.phrase import phrase
from hukum.game.record import json_number

FOR_THE_MATCH = ("why-stretch", "why-protect", "why-bold")
"""The reasons that explain a bid which the hand alone would not."""


def percent(chance: float) -> int:
    """Never 0 or 100, since the search proves nothing."""
    return min(max(round(100 * chance), 1), 99)


def explain_bid(assessment: Assessment, rival: Choice) -> Phrase:
    best, view = assessment.best, assessment.view
    bid, other = int(best.move), int(rival.move)
    both = {"bid": bid, "rival": other, "chance": percent(best.made), "odds": percent(rival.made)}
    if other == 0 and (top_trump := view.rules.deck.cards[0]) in view.hand:
        return phrase("why-no-nil-ace", ace=top_trump)
    bolder = both["chance"] < both["odds"]
    # The rival scores at least as many points, so only the state of the match can speak against it.
    is_plain = other == 0 or both["chance"] == both["odds"] or (bid == 0 and not bolder)
    if rival.points <= 0 and not is_plain and (reason := _for_the_match(assessment, both, bolder)):
        return reason
    if bid == 0:
        return phrase("why-nil", **both, points=int(view.rules.scoring.worth(0, 0)))
    if other == 0:
        return phrase("why-no-nil", **both)
    if both["chance"] > both["odds"]:
        return phrase("why-safer-bid", **both)
    if other < bid:
        return phrase("why-higher-bid", **both, bags=int(view.rules.scoring.has_bags))
    return phrase("why-bid-scores-best", bid=bid)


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
