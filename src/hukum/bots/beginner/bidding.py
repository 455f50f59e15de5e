"""Count the hand's tricks and bid a little under. Tricks are counted in tenths."""

from typing import NamedTuple

from hukum.bots.beginner.advice import Advice
from hukum.game import TRICKS, Card, Deck, Suit, View
from hukum.game.cards import ACE, JACK, KING, QUEEN
from hukum.game.phrase import phrase

SIDE_SUITS = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
LIKELY = 5
"""A card is named in the reason when it is worth this much."""
OUT_OF_REACH = 15
"""A bid that is more than this above the count is a worse risk than a doubtful nil."""

# By the length of the suit: the longer it is, the sooner someone else cuts it.
SIDE_ACE = (0, 10, 10, 10, 9, 9, 8, 6, 4)
SIDE_KING = (0, 1, 6, 7, 6, 4, 2, 0, 0)
SIDE_QUEEN = (0, 0, 1, 3, 2, 1, 0, 0, 0)
CUTS = ((9, 7, 3), (7, 3), (3,))
"""What each spare spade is worth opposite a void, a singleton and a doubleton."""


class TrickCount(NamedTuple):
    honours: dict[Card, int]
    long_spades: int
    cuts: int

    @property
    def total(self) -> int:
        return sum(self.honours.values()) + self.long_spades + self.cuts


def advise(view: View) -> Advice:
    count = count_tricks(view.hand, view.rules.deck)
    advice = _free_bid(view, count)
    if len(view.legal) == 1 and view.barred:
        return Advice(view.legal[0], phrase("hint-bid-required", bid=view.legal[0]))
    return advice if advice.move in view.legal else _nearest_bid(view, count, int(advice.move))


def _nearest_bid(view: View, count: TrickCount, wanted: int) -> Advice:
    """For a hand whose own bid the rules forbid."""
    deck, contracts = view.rules.deck, [int(bid) for bid in view.legal if bid]
    bid, spades = min(contracts, key=lambda bid: abs(bid - wanted)), deck.trumps(view.hand)
    is_safe = len(spades) <= 4 and all(deck.rank(card) < QUEEN for card in spades)
    if 0 in view.legal and is_safe and count.total < 10 * bid - OUT_OF_REACH:
        return Advice(0, phrase("hint-bid-nil-rather", bid=bid))
    return Advice(bid, phrase("hint-bid-nearest", bid=bid, tricks=wanted))


def _free_bid(view: View, count: TrickCount) -> Advice:
    rules = view.rules
    if 0 in view.legal and _should_bid_nil(view):
        return Advice(0, phrase("hint-bid-nil"))

    # Where extra tricks cost something, there is less to gain by caution.
    rounded = (count.total + (5 if rules.scoring.overtricks_hurt else 1)) // 10
    counted = max(rounded, _sure_spades(view.hand, rules.deck))
    room = TRICKS - (view.board.partner_bid(view.seat) or 0)
    lowest, highest = max(rules.min_call, 1), max(min(rules.max_call, room), 1)
    if counted < lowest:
        code = (
            "hint-bid-no-nil"
            if rules.game == "spades" and 0 not in view.legal
            else "hint-bid-lowest"
        )
        return Advice(lowest, phrase(code, bid=lowest))
    if counted > highest:
        return Advice(highest, phrase("hint-bid-highest", bid=highest))

    cards = tuple(card for card, worth in count.honours.items() if worth >= LIKELY)
    long, short = int(count.long_spades >= LIKELY), int(count.cuts >= LIKELY)
    if not cards:
        return Advice(counted, phrase("hint-bid-shape", bid=counted, long=long, short=short))
    shape = {"long": long, "short": short, "more": (counted > len(cards)) - (counted < len(cards))}
    return Advice(counted, phrase("hint-bid", bid=counted, cards=cards, **shape))


def count_tricks(hand: tuple[Card, ...], deck: Deck) -> TrickCount:
    spades = deck.trumps(hand)
    honours = {}
    for place, card in enumerate(spades):
        # A spade wins once the higher ones have fallen, if enough low ones guard it till then.
        missing = ACE - deck.rank(card) - place
        if deck.rank(card) >= JACK and missing < len(spades) - place:
            honours[card] = 10 - 2 * missing
    usual = 5 if deck.top else 4  # with jokers, everyone holds more trumps
    long = min(max(len(spades) - usual, 0), len(spades) - len(honours))
    spare = len(spades) - len(honours) - long

    chances: list[int] = []
    for suit in SIDE_SUITS:
        cards = deck.of_suit(hand, suit)
        length = min(len(cards), len(SIDE_ACE) - 1)
        for place, card in enumerate(cards):
            worth = {ACE: SIDE_ACE, KING: SIDE_KING, QUEEN: SIDE_QUEEN}.get(card.rank)
            if worth:
                backed = place > 0 or (card.rank == KING and Card("Q" + suit) in cards)
                honours[card] = worth[length] + (2 if backed and worth[length] else 0)
        chances += CUTS[length] if length < len(CUTS) else ()
    fourth_spade = 3 if len(spades) >= usual and spare else 0
    # The more trumps there are, the more often a cut is beaten by another.
    cuts = sum(sorted(chances, reverse=True)[:spare]) * (10 - 2 * len(deck.top)) // 10
    return TrickCount(honours, 10 * long + fourth_spade, cuts)


def _sure_spades(hand: tuple[Card, ...], deck: Deck) -> int:
    return sum(deck.rank(card) == ACE - place for place, card in enumerate(deck.trumps(hand)))


def _should_bid_nil(view: View) -> bool:
    partner, deck = view.rules.partner(view.seat), view.rules.deck
    spades = deck.trumps(view.hand)
    if view.rules.scoring.worth(0, 0) < 30 or view.board.partner_bid(view.seat) == 0:
        return False
    if len(spades) > 3 or any(deck.rank(card) >= JACK for card in spades):
        return False
    risks = sum(_risky_cards(deck.of_suit(view.hand, suit), deck) for suit in Suit)
    return risks <= (0 if partner is None else 1)


def _risky_cards(suit: tuple[Card, ...], deck: Deck) -> int:
    """How many of the three lowest cards are too high to slip under the suit's first rounds."""
    lowest_first = zip(reversed(suit), (7, 10, QUEEN), strict=False)
    return sum(deck.rank(card) > safe for card, safe in lowest_first)
