"""The C kernel against `hukum.game`, which is the authority on the rules."""

import struct
from collections import Counter
from functools import cache
from itertools import chain, combinations
from pathlib import Path

import pytest
from hypothesis import assume, given, settings

from hukum import Match, Rules
from hukum.bots import boundary
from hukum.bots.engine import Engine
from hukum.bots.kernel import Buffer, KernelError, Model, Slot, marked
from hukum.bots.positions import cards_in, position_of
from hukum.bots.stakes import rules_of
from hukum.game import Deal, IllegalMoveError
from hukum.game.dealing import must_redeal
from hukum.runtime import read_weights
from tests.engines import engine, well_played
from tests.positions import matches, view_of

RELEASED = Path(__file__).parents[1] / "stored/spades-1.weights"


@cache
def buffers():
    kernel = engine().kernel
    return Slot(kernel, boundary.Rules), Slot(kernel, boundary.Position), Buffer(kernel, 32 * 6000)


def sample_hands(view, deals):
    rules, position, out = buffers()
    addresses = rules.put(rules_of(view.rules)), position.put(position_of(view))
    assert engine().kernel.call("hukum_deal_unseen", *addresses, 1, deals, out.address)
    return [
        tuple(cards_in(hand, view.rules.deck) for hand in hands)
        for hands in struct.iter_unpack("<4Q", out.read(32 * deals))
    ]


def as_dealt(board, hands):
    plays = [play for trick in (*board.tricks, board.trick) for play in trick.plays]
    return tuple(
        board.rules.deck.sort([*hand, *(card for by, card in plays if by == seat)])
        for seat, hand in enumerate(hands)
    )


def replays_legally(board, hands):
    """The bids too, unless cards have changed hands since."""
    start, moves = board.cleared(), board.moves
    if board.passed:
        start = start._replace(bids=board.bids, blind=board.blind, passed=board.passed)
        moves = board.plays
    deal = Deal(start, as_dealt(board, hands), as_dealt(board, hands))
    try:
        for move in moves:
            deal = deal.play(move)
    except IllegalMoveError:
        return False
    return True


@settings(max_examples=40)
@given(matches(max_moves=0))
def test_the_kernel_allows_exactly_the_legal_moves_all_through_a_deal(match):
    for turn in range(56):  # some rules have more moves, and then the last few are forced
        view = match.view(match.turn)
        options = engine().analyse(view, 0).options
        assert sorted(move for option in options for move in option.equals) == sorted(view.legal)
        match = match.play(view.legal[turn * 7 % len(view.legal)])


def test_cards_that_touch_are_one_choice_unless_the_winning_card_parts_them():
    view = view_of("spades", "AH QH JH 9H 2S 3S 4S 5S 6S 7S 8S 9S TS", "KH TH")
    choices = [option.equals for option in engine().analyse(view, 0).options]
    assert choices == [("AH",), ("QH", "JH", "9H")]


@settings(max_examples=150)
@given(matches(max_moves=70) | matches(max_moves=14))
def test_every_sampled_deal_could_have_been_played_that_way(match):
    assume(not match.is_over)
    view = match.view(match.turn)
    for hands in sample_hands(view, 5):
        assert hands[view.seat] == view.hand or view.phase == "blind"
        for card, giver in {card: giver for giver, card in view.passes}.items():
            assert card in (*hands[(giver + 2) % 4], *view.plays)
        assert sorted(chain(*as_dealt(view.board, hands))) == sorted(view.rules.deck.cards)
        assert [len(hand) for hand in hands] == [len(hand) for hand in match.deal.hands]
        assert replays_legally(view.board, hands)


@pytest.mark.parametrize(
    "rules",
    ["callbreak", "callbreak,undertrump=free", "call-bridge", "spades", "spades-jokers", "whiz"],
)
@pytest.mark.parametrize("seed", range(3))
def test_every_deal_that_fits_is_sampled_equally_often(rules, seed):
    match = well_played(rules, seed, 4 + 43)
    view, real = match.view(match.turn), match.deal.hands
    first, second, third = (seat for seat in range(4) if seat != view.seat)
    unseen = {*real[first], *real[second], *real[third]}
    fitting = set()
    for one in combinations(unseen, len(real[first])):
        for two in combinations(unseen - {*one}, len(real[second])):
            split = {view.seat: view.hand, first: one, second: two, third: unseen - {*one, *two}}
            hands = tuple(view.rules.deck.sort(split[seat]) for seat in range(4))
            if replays_legally(view.board, hands):
                fitting.add(hands)

    counts, expected = Counter(sample_hands(view, 6000)), 6000 / len(fitting)
    assert set(counts) == fitting
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_square < len(fitting) + 5 * (2 * len(fitting)) ** 0.5


def test_a_mirror_bid_tells_exactly_how_many_spades_a_hand_holds():
    match = well_played("mirror,trumps=jokers-deuces", 1, 3)
    view, deck = match.view(match.turn), match.rules.deck
    real = [len(deck.trumps(hand)) for hand in match.deal.hands]
    for hands in sample_hands(view, 50):
        assert [len(deck.trumps(hand)) for hand in hands] == real


def test_no_weak_hand_is_imagined_where_it_would_have_been_dealt_again():
    def weak_deals(rules):
        match = Match.new(Rules.parse(rules), seed=1)
        deals = sample_hands(match.view(match.turn), 500)
        return sum(must_redeal(Rules.parse("callbreak,redeal=weak"), hands) for hands in deals)

    assert weak_deals("callbreak,redeal=weak") == 0 < weak_deals("callbreak")


@pytest.mark.parametrize(
    "damage",
    [lambda w: b"", lambda w: w[:-1], lambda w: w + b"\0", lambda w: b"\x7f" * 64 + w[64:]],
)
def test_damaged_weights_are_refused(damage):
    with pytest.raises(KernelError, match="weights"):
        Model(engine().kernel, damage(read_weights("spades")))


def test_weights_load_with_or_without_a_mark_and_not_for_other_inputs():
    released, kernel = RELEASED.read_bytes(), engine().kernel
    view = view_of("whiz", "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D")
    copies = released, marked(released).replace(b"inputs 2", b"inputs 1"), marked(released)
    *same, uncleared = (Engine(kernel, lambda _, w=w: w).analyse(view, 300) for w in copies)
    assert same[0] == same[1] != uncleared
    with pytest.raises(KernelError, match="trained on version 7 of the inputs"):
        Model(kernel, marked(released).replace(b"inputs 2", b"inputs 7"))


def test_a_kernel_built_from_another_description_is_refused(monkeypatch):
    monkeypatch.setattr(boundary, "MOST_HELD", boundary.MOST_HELD + 1)
    with pytest.raises(KernelError, match="another version"):
        Model(engine().kernel, read_weights("spades"))
