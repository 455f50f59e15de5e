"""Ways to arrive at a position: written out, or drawn by Hypothesis."""

import random

from hypothesis import strategies as st

from hukum import Card, Match, Rules, View
from hukum.game import BlindChoice, Board
from hukum.game.house_rules import CONFLICTS, HOUSE_RULES, Choice


def view_of(rules, hand, plays="", bids=(3, 3, 3, 3), bags=(0, 0, 0, 0)):
    """The view of the seat to move. Seat 0 bids and leads first."""
    board = Board.new(Rules.parse(rules), dealer=3)
    for move in (
        *[BlindChoice(b) if isinstance(b, str) else b for b in bids],
        *map(Card, plays.split()),
    ):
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
    """The same public play, with each card that the seat has not seen, and later deals, changed."""
    deal, deck = match.deal, match.rules.deck
    view = match.view(seat)
    seen = {*view.hand, *view.plays, *[card for _, card in view.passes]}
    unseen = [card for card in deck.cards if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def changed(cards):
        return [swap.get(card, card) for card in cards]

    hands, dealt = (
        tuple(deck.sort(changed(hand)) for hand in each) for each in (deal.hands, deal.dealt)
    )
    assert sorted(card for hand in dealt for card in hand) == sorted(deck.cards)
    supply = Match.new(match.rules, seed=rng.random().hex())._supply
    return Match(
        supply,
        deal._replace(hands=hands, dealt=dealt, passed=tuple(changed(deal.passed))),
        match.history,
        match.winners,
    )


@st.composite
def rule_sets(draw, max_deals=3):
    game = draw(st.sampled_from(list(HOUSE_RULES)))
    values = {}
    for rule in HOUSE_RULES[game]:
        if isinstance(rule, Choice):
            values[rule.key] = draw(st.sampled_from(rule.choices))
        else:
            usual = st.sampled_from([rule.default, *[None] * rule.optional])
            values[rule.key] = draw(usual | st.integers(rule.low, rule.high))
    values["deals"] = draw(st.integers(1, max_deals))
    if game == "callbreak":
        values["min_call"], values["max_call"] = sorted([values["min_call"], values["max_call"]])
        values["min_total"] = min(values["min_total"], 4 * values["max_call"])
    for pair in CONFLICTS:
        if all(setting.holds(values) for setting in pair):
            key, value, negated = draw(st.sampled_from(pair))
            values[key] = value if negated else {"teams": "partners", "nil": 50}.get(key, "free")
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
