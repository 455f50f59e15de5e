"""Ways to arrive at a position: written out, or drawn by Hypothesis."""

import random

from hypothesis import strategies as st

from hukum import Card, Match, Rules, View
from hukum.game import Board
from hukum.game.house_rules import HOUSE_RULES, Choice


def view_of(rules, hand, plays="", bids=(3, 3, 3, 3), bags=(0, 0, 0, 0)):
    """The view of the seat to move. Seat 0 bids and leads first."""
    board = Board.new(Rules.parse(rules), dealer=3)
    for move in (*bids, *map(Card, plays.split())):
        board = board.after(move)
    return View(
        board, board.turn, board.rules.deck.sort(map(Card, hand.split())), 1, (0,) * 4, tuple(bags)
    )


def play_randomly(match, rng, moves=None):
    """Make random legal moves: so many, or to the end of the match."""
    while not match.is_over and moves != 0:
        match = match.play(rng.choice(match.legal_moves()))
        moves = None if moves is None else moves - 1
    return match


def with_unseen_cards_reshuffled(match, seat, rng):
    """The same public play, with the other seats' unplayed cards and all later deals changed."""
    deal, deck = match.deal, match.rules.deck
    unseen = [card for other in range(4) if other != seat for card in deal.hands[other]]
    rng.shuffle(unseen)
    hands = tuple(
        hand if other == seat else deck.sort(unseen.pop() for _ in hand)
        for other, hand in enumerate(deal.hands)
    )
    dealt = tuple(deck.sort({*deal.dealt[s]} - {*deal.hands[s]} | {*hands[s]}) for s in range(4))
    assert sorted(card for hand in dealt for card in hand) == sorted(deck.cards)
    supply = Match.new(match.rules, seed=rng.random().hex())._supply
    return Match(supply, deal._replace(hands=hands, dealt=dealt), match.history, match.winners)


@st.composite
def rule_sets(draw, max_deals=3):
    game = draw(st.sampled_from(list(HOUSE_RULES)))
    values = {}
    for rule in HOUSE_RULES[game]:
        if isinstance(rule, Choice):
            values[rule.key] = draw(st.sampled_from(rule.choices))
        else:
            usual = st.just("none" if rule.default is None else rule.default)
            values[rule.key] = draw(usual | st.integers(rule.low, rule.high))
    values["deals"] = draw(st.integers(1, max_deals))
    if game == "callbreak":
        values["min_call"], values["max_call"] = sorted([values["min_call"], values["max_call"]])
    return Rules.parse(",".join([game, *(f"{key}={value}" for key, value in values.items())]))


@st.composite
def matches(draw, max_moves=150):
    """A match under any rules, some way in."""
    seed = draw(st.integers(0, 2**32))
    rng = random.Random(seed)
    return play_randomly(Match.new(draw(rule_sets()), seed), rng, rng.randint(0, max_moves))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


@st.composite
def damaged(draw, data):
    """A copy of JSON data with one value, at any depth, replaced by anything."""
    if not (data and isinstance(data, dict | list)) or draw(st.integers(0, 7)) == 7:
        return draw(JSON)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    copy = data.copy()
    copy[key] = draw(damaged(data[key]))
    return copy
