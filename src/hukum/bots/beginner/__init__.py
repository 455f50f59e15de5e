"""A bot made of rules of thumb. Each rule gives its reason, so its move is also a hint."""

from hukum.bots.beginner import bidding, blind, ducking, nil, winning
from hukum.bots.beginner.advice import Advice, because
from hukum.bots.beginner.reading import Reading
from hukum.game import IllegalMoveError, Phase, View

__all__ = ["Advice", "advise"]


def advise(view: View) -> Advice:
    """A legal move for the seat whose view this is, and why."""
    if not view.legal:
        raise IllegalMoveError(f"it is not seat {view.seat}'s turn")
    match view.phase:
        case Phase.BLIND:
            return blind.choose(view)
        case Phase.BIDDING:
            return bidding.advise(view)
        case Phase.PASSING:
            return blind.give(view)
    table = Reading(view)
    if len(table.legal) == 1:
        return because("forced", table.legal[0])
    is_worth_a_bag = view.rules.scoring.has_bags and table.can_set
    return nil.advise(table) or (
        winning if table.wants_tricks or is_worth_a_bag else ducking
    ).advise(table)
