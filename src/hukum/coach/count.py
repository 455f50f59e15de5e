"""A hand's tricks, card by card."""

from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from hukum.bots.engine import Engine
from hukum.coach.reasons.effects import percent
from hukum.game import Card, Phrase, View
from hukum.game.cards import JACK
from hukum.game.phrase import phrase

DEALS = 288
LIKELY, NAMED, POSSIBLE = 55, 40, 15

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


def describe(view: View, count: Count, bid: int, chance: int) -> Phrase:
    """The count in one sentence."""
    if bid == 0 and count.cards:
        # A low card wins only once those above it are gone, so the suit's highest is to blame.
        suit = view.rules.deck.suit(max(count.cards, key=lambda each: each.chance).card)
        risk = view.rules.deck.of_suit(view.hand, suit)[0]
        return phrase("count-nil-risk", chance=chance, risk=risk)
    if bid == 0:
        return phrase("count-nil", chance=chance)
    honours = [each for each in count.cards if view.rules.deck.rank(each.card) >= JACK - 1]
    best = sorted(honours, key=lambda each: -each.chance)[: round(count.tricks)]
    winners = tuple(each.card for each in honours if each in best and each.chance >= NAMED)
    cuts = int(any(each.kind == "cut" for each in count.cards))
    if not winners:
        return phrase("count-scraps", bid=bid, tricks=count.tricks, cuts=cuts)
    return phrase("count", bid=bid, tricks=count.tricks, winners=winners, cuts=cuts)
