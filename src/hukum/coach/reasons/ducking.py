"""Losing tricks on purpose, once more of them would only do harm."""

from hukum.coach.reasons.facts import Facts, Rule, why
from hukum.game import Card, Phrase


def _harm(facts: Facts) -> int | None:
    """Why a trick is unwelcome: 0 a bag, 1 the bag that brings the penalty, 2 a call overshot."""
    if not facts.view.rules.scoring.has_bags:
        return None if facts.wants_tricks else 2
    # While a nil of our side stands, it matters more than any bag.
    if facts.on_nil or facts.partner in facts.live_nils or facts.wants_tricks:
        return None
    return int(facts.bags_to_spare == 0)


def duck(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    harm = _harm(facts)
    if harm is None or facts.heads(card) or not facts.heads(rival):
        return None
    return why("duck", card, rival, target=facts.trick.winning, harm=harm)


def shed(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    harm = _harm(facts)
    if harm is None:
        return None
    if facts.is_sure(card) and facts.is_sure(rival) and facts.is_lower(rival, card):
        return why("win-high", card, rival)
    strength = [(facts.is_spade(each), -len(facts.above(each))) for each in (card, rival)]
    if not facts.heads(card) and strength[0] > strength[1]:
        return why("shed", card, rival, harm=harm)
    return None


def lose(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    harm = _harm(facts)
    if harm is None or not (facts.yet_to_play and facts.heads(card) and facts.heads(rival)):
        return None
    if len(facts.above(card)) > len(facts.above(rival)):
        return why("lose", card, rival, count=len(facts.above(card)), harm=harm)
    return None


def enough_in_hand(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    """Ducking before the bid is made, because the tricks for it are there."""
    view, needs = facts.view, facts.needs(facts.view.seat)
    punished = facts.bags_can_cost or view.rules.scoring.overtricks_fail
    if not punished or needs <= 0 or not view.bids[view.seat]:
        return None
    tops = tuple(held for held in view.hand if facts.is_top(held) and held is not card)
    lower = facts.heads(card) and len(facts.above(card)) > len(facts.above(rival))
    if len(tops) >= needs and facts.heads(rival) and (lower or not facts.heads(card)):
        return why("enough", card, rival, needs=needs, tops=tops[: needs + 1])
    return None


RULES: tuple[Rule, ...] = (duck, shed, lose)
