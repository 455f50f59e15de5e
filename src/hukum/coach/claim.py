"""Whether the rest of the tricks are certainly ours, or certainly not."""

from typing import NamedTuple

from hukum.coach.reasons.facts import Facts
from hukum.game import Card, Phase, Suit, View


class Claim(NamedTuple):
    ours: bool
    card: Card
    """The next card of a line of play that keeps the claim good."""


def find_claim(view: View) -> Claim | None:
    """For the seat to play a card, however the unseen cards lie."""
    if view.phase is not Phase.PLAYING or not view.legal:
        return None
    facts = Facts(view)
    if all(_never_wins(facts, card) for card in view.hand):
        return Claim(False, facts.legal[-1])
    card = facts.legal[0]
    if not facts.is_sure(card):
        return None
    # Where overtricks do harm, a player who could lose a trick on purpose may want to.
    if view.rules.scoring.overtricks_hurt and facts.needs(view.seat) < len(view.hand):
        return Claim(True, card) if _cannot_lose(facts) else None
    return Claim(True, card) if _cannot_lose(facts) or _runs(facts) else None


def _never_wins(facts: Facts, card: Card) -> bool:
    if not facts.trick.cards or card in facts.winners or facts.below(card):
        return False
    # Even the lowest spade wins by cutting, unless spades are all that anyone can lead.
    return not facts.is_spade(card) or all(map(facts.is_spade, facts.unseen))


def _cannot_lose(facts: Facts) -> bool:
    hand = facts.view.hand
    uncut = not facts.out(Suit.SPADES) or all(map(facts.is_spade, hand))
    return uncut and all(map(facts.is_top, hand)) and all(map(facts.is_sure, facts.legal))


def _runs(facts: Facts) -> bool:
    """Whether leading each suit from the top, spades first, takes every trick."""
    spades, out = facts.held(Suit.SPADES), facts.out(Suit.SPADES)
    draws = len(spades) >= len(out) or len(spades) == len(facts.view.hand)
    if facts.trick.cards or not draws or (out and spades[0] not in facts.legal):
        return False
    return all(
        facts.is_top(card) for suit in Suit for card in facts.held(suit)[: len(facts.out(suit))]
    )
