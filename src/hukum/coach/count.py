"""A hand's tricks, card by card, and the bid that follows from them."""

from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment
from hukum.coach.reasons.bids import FOR_THE_MATCH
from hukum.coach.reasons.effects import percent
from hukum.game import SEATS, Card, Phrase, Seat, View
from hukum.game.cards import JACK
from hukum.game.phrase import phrase

DEALS = 288
LIKELY, NAMED, POSSIBLE = 55, 40, 15
TEMPTING_NIL, CLEARLY_SAFER = 0.35, 5

CountKind: TypeAlias = Literal["sure", "likely", "cut", "possible"]


class Counted(NamedTuple):
    card: Card
    kind: CountKind
    chance: int
    """Of taking a trick, in percent. Only a sure trick has 100."""


class Count(NamedTuple):
    cards: tuple[Counted, ...]
    """Those with a fair chance."""
    tricks: float
    """The whole hand's, on average."""


def count_hand(view: View, engine: Engine, bid: int) -> Count:
    """How the hand fares in imagined deals that are played out for this bid."""
    tally, counted = engine.tally(view, DEALS, bid), []
    deck, places = view.rules.deck, enumerate(view.hand)
    for _, group in groupby(places, lambda at: (deck.suit(at[1]), deck.rank(at[1]) + at[0])):
        # Touching cards play alike, so the higher ones are given the better chances.
        run = [card for _, card in group]
        fates = sorted([(tally.wins[card], tally.cuts[card]) for card in run], reverse=True)
        is_sure = run[0] is deck.cards[0]
        for card, (wins, cuts) in zip(run, fates, strict=True):
            chance = percent(wins)
            if is_sure:
                counted.append(Counted(card, "sure", 100))
            elif chance >= POSSIBLE:
                plain: CountKind = "likely" if chance >= LIKELY else "possible"
                by_cutting = cuts > wins / 2 and deck.rank(card) < JACK
                counted.append(Counted(card, "cut" if by_cutting else plain, chance))
    return Count(tuple(counted), round(tally.tricks, 1))


def say_bid(assessment: Assessment, count: Count, reason: Phrase | None) -> tuple[Phrase, ...]:
    """The count, and why this bid follows from it. `reason` is why not its most tempting rival."""
    view, bid, chance = assessment.view, int(assessment.best.move), percent(assessment.best.made)
    rule = view.barred.get(max(round(count.tricks), 1)) if bid else None
    summary = (
        phrase("count-barred", bid=bid, rule=rule) if rule else describe(view, count, bid, chance)
    )
    if reason and reason.code in FOR_THE_MATCH:
        return summary, reason
    equals = [choice.move for choice in assessment.choices[1:] if choice.is_equal]
    equals += [bid + 1] if bid + 1 in assessment.good else []
    more = [reason] if reason and reason.code != "why-nil" else []
    if bid == 0 and chance < 50:
        other = assessment.choices[1]
        more = [phrase("why-least-bad", rival=other.move, odds=percent(other.made))]
    elif bid and count.tricks >= bid + (1 if equals else 0.5) and bid + 1 in view.legal:
        odds = percent(assessment.of(bid + 1).made)
        safer = phrase("why-safer-bid", bid=bid, rival=bid + 1, chance=chance, odds=odds)
        more = [safer] if odds <= chance - CLEARLY_SAFER else [phrase("why-made", chance=chance)]
        more += [_why_so_low(view, bid)] if count.tricks >= bid + 1 else []
    elif bid == view.legal[0] and bid > count.tricks and not rule:
        more = [phrase("why-lowest")]
    elif equals:
        more = [phrase("why-made", chance=chance)] * bool(bid) + [
            phrase("equal-bid", bid=equals[0])
        ]
    elif bid > 1 and count.tricks < bid and bid - 1 in view.legal:
        code = "why-higher-bid" if chance > LIKELY else "why-made"
        more = [phrase(code, bid=bid, rival=bid - 1, chance=chance)]
    elif bid == 1 and 0 in view.legal and assessment.of(0).made > TEMPTING_NIL:
        more = [phrase("why-no-nil", odds=percent(assessment.of(0).made))]
    partner = view.rules.partner(view.seat)
    if bid and partner is not None and view.bids[partner] == 0:
        more = [*more[:1], phrase("why-alone", seat=Seat(partner))]
    return summary, *more


def _why_so_low(view: View, bid: int) -> Phrase:
    ours, scoring = view.rules.side_of(view.seat), view.rules.scoring
    if nils := [seat for seat in SEATS if seat not in ours and view.bids[seat] == 0]:
        return phrase("why-free-for-nil", seat=Seat(nils[0]))
    higher = bid + 1 + sum(view.bids[seat] or 0 for seat in ours)
    gain = scoring.worth(higher, higher) - scoring.worth(higher - 1, higher - 1)
    loss = -scoring.worth(higher, higher - 1)
    return phrase("why-miss-costs", rival=bid + 1, gain=round(gain), loss=round(loss))


def describe(view: View, count: Count, bid: int, chance: int) -> Phrase:
    """The count in one sentence."""
    if bid == 0 and count.cards:
        # A low card wins only once those above it are gone, so the suit's highest is to blame.
        suit = view.rules.deck.suit(max(count.cards, key=lambda each: each.chance).card)
        risk = view.rules.deck.of_suit(view.hand, suit)[0]
        return phrase("count-nil-risk", chance=chance, risk=risk)
    if bid == 0:
        return phrase("count-nil", chance=chance)
    deck = view.rules.deck
    likely = [each.card for each in count.cards if each.chance >= NAMED]
    honours = [card for card in likely if deck.rank(card) >= JACK + (not deck.is_trump(card))]
    best = sorted(honours, key=lambda card: -deck.rank(card))[: round(count.tricks)]
    winners = tuple(card for card in honours if card in best)
    cuts = int(any(deck.is_trump(each.card) and each.card not in winners for each in count.cards))
    if not winners:
        return phrase("count-scraps", bid=bid, tricks=count.tricks, cuts=cuts)
    return phrase("count", bid=bid, tricks=count.tricks, winners=winners, cuts=cuts)
