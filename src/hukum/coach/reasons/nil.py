"""Playing a nil, covering a partner's and breaking an opponent's."""

from hukum.coach.reasons.facts import Facts, Rule, why
from hukum.game import Card, Phrase, Seat


def own_nil(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not facts.on_nil:
        return None
    if not facts.heads(card) and facts.heads(rival):
        return why("nil-duck", card, rival, target=facts.trick.winning)
    if (
        facts.heads(card)
        and facts.heads(rival)
        and len(facts.above(card)) > len(facts.above(rival))
    ):
        return why("nil-low", card, rival) if facts.yet_to_play else None
    if not facts.heads(card) and facts.is_lower(rival, card):
        return why("nil-shed", card, rival)
    if not facts.heads(card) and len(facts.below(card)) > len(facts.below(rival)):
        return why("nil-danger", card, rival, count=len(facts.below(card)))
    if not facts.heads(card) and len(facts.held(facts.suit(card))) < len(
        facts.held(facts.suit(rival))
    ):
        return why(
            "nil-void",
            card,
            rival,
            suit=facts.suit(card),
            left=len(facts.held(facts.suit(card))) - 1,
        )
    return None


def cover(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if facts.partner is None or facts.partner not in facts.live_nils or facts.on_nil:
        return None
    seat, trick = Seat(facts.partner), facts.trick
    if seat not in facts.yet_to_play:
        if trick.winner == seat:
            rescues = facts.heads(card) and not facts.heads(rival)
            return why("cover-overtake", card, rival, seat=seat) if rescues else None
        return why("cover-later", card, rival, seat=seat) if facts.is_lower(card, rival) else None
    if not trick.cards and facts.is_out_of(seat, facts.suit(card)) > facts.is_out_of(
        seat, facts.suit(rival)
    ):
        return why("cover-void", card, rival, seat=seat, suit=facts.suit(card))
    higher = len(facts.above(card)) < len(facts.above(rival))
    if facts.heads(card) and (higher or not facts.heads(rival)):
        return why("cover-high", card, rival, seat=seat)
    return None


def attack(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    trick = facts.trick
    for seat in map(Seat, set(facts.live_nils).intersection(facts.opponents)):
        if seat not in facts.yet_to_play:
            if trick.winner == seat and not facts.heads(card) and facts.heads(rival):
                return why("break-leave", card, rival, seat=seat)
        elif not trick.cards and facts.is_out_of(seat, facts.suit(card)) < facts.is_out_of(
            seat, facts.suit(rival)
        ):
            return why("break-suit", card, rival, seat=seat, suit=facts.suit(rival))
        elif facts.heads(rival) and not facts.is_out_of(seat, trick.led or facts.suit(card)):
            lower = len(facts.above(card)) > len(facts.above(rival))
            if (lower and not trick.cards) or facts.is_lower(card, rival) or not facts.heads(card):
                return why("break-low", card, rival, seat=seat)
    return None


RULES: tuple[Rule, ...] = (own_nil, cover, attack)
