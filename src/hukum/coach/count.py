"""A hand's tricks, card by card, and the bid that follows from them."""

from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from hukum.bots.beginner.bidding import SIDE_SUITS, count_tricks
from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment
from hukum.coach.reasons.effects import percent
from hukum.game import Card, Phrase, View
from hukum.game.cards import JACK
from hukum.game.phrase import Parameter, phrase

DEALS = 288
LIKELY, NAMED, POSSIBLE = 55, 33, 15
COUNTED = 3
"""In tenths of a trick."""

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


def describe(assessment: Assessment, count: Count) -> Phrase:
    """The bid, and where its tricks come from."""
    view, bid, chance = assessment.view, int(assessment.best.move), percent(assessment.best.made)
    deck = view.rules.deck
    if bid == 0 and count.cards:
        # A low card wins only once those above it are gone, so the suit's highest is to blame.
        suit = deck.suit(max(count.cards, key=lambda each: each.chance).card)
        return phrase("count-nil-risk", chance=chance, risk=deck.of_suit(view.hand, suit)[0])
    if bid == 0:
        return phrase("count-nil", chance=chance)
    if rule := view.barred.get(max(round(count.tricks), 1)):
        return phrase("count-barred", bid=bid, rule=rule)

    # A card is named only if it would be counted by hand too, since that is the habit to learn.
    spades, honours = deck.trumps(view.hand), count_tricks(view.hand, deck).honours
    honours |= {card: COUNTED for card in spades if deck.rank(card) > JACK and card not in honours}
    winners = tuple(each.card for each in count.cards if honours.get(each.card, 0) >= COUNTED)
    small = [each for each in count.cards if each.card in spades and each.card not in winners]
    short = min(SIDE_SUITS, key=lambda suit: len(deck.of_suit(view.hand, suit)))
    by_cutting = "cut" * (len(deck.of_suit(view.hand, short)) < 3)
    by_length = "long" * (len(spades) > 3 + bool(deck.top))
    more = "-".join(filter(None, (by_length, by_cutting))) or ("small" if len(small) > 1 else "")
    cuts = int(bool(more) and sum(each.chance for each in small) >= NAMED)
    more = more if cuts else "middle" if bid > len(winners) + (not winners) else "none"
    # Clients of protocol 1 word these from `tricks` and `cuts`.
    facts: dict[str, Parameter] = {"bid": bid, "more": more, "suit": short}
    facts |= {"tricks": count.tricks, "cuts": cuts}
    return phrase("count", **facts, winners=winners) if winners else phrase("count-scraps", **facts)
