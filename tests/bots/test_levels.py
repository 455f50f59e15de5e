import random
import zlib
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import assume, given, settings

from hukum import Card, Match, Rules
from hukum.arena.contest import Contest, play_contest
from hukum.arena.estimate import Estimate
from hukum.bots.engine import Engine
from hukum.bots.levels import ALL_LEVELS, BUDGET, NETWORK_LEVELS, LevelError, choose_move
from hukum.bots.manners import thriftier
from hukum.game import DECK
from hukum.game.position import read_position
from hukum.runtime import DATA, load_kernel, read_weights
from tests.cases import read_cases
from tests.engines import engine, open_positions, well_played
from tests.positions import matches, view_of, with_unseen_cards_reshuffled

PRESETS = ["callbreak", "spades", "spades-partners"]
SIGNATURES = {"callbreak": 3938972328, "spades": 304474528, "spades-partners": 1545646215}


def edge(rules, first, second, shuffles):
    contest = Contest(Rules.parse(rules), (first, second), shuffles, matches=0, seed=1)
    return Estimate.of([pair.edge for pair in play_contest(contest, jobs=1)])


@settings(max_examples=100)
@given(matches())
def test_every_level_moves_legally_under_any_rules_and_after_any_play(match):
    assume(not match.is_over)
    view = match.view(match.turn)
    for level in ALL_LEVELS:
        assert choose_move(level, view, engine(), 500) in view.legal


@pytest.mark.parametrize("rules", PRESETS)
def test_no_move_changes_when_the_unseen_cards_are_reshuffled(rules):
    # A second engine, so that nothing left in the first one's memory can help it agree.
    other_engine = Engine(load_kernel(DATA / "kernel.wasm"), read_weights)
    for match in open_positions(rules, 10):
        seat = match.turn
        twin = with_unseen_cards_reshuffled(match, seat, random.Random(1))
        assert twin.deal.hands != match.deal.hands
        for level in ALL_LEVELS:
            move = choose_move(level, match.view(seat), engine(), 2000)
            assert choose_move(level, twin.view(seat), other_engine, 2000) == move


@pytest.mark.parametrize("level", ALL_LEVELS)
def test_no_move_changes_with_cards_that_are_face_down_or_passed_by_the_other_side(level):
    match = Match.new(Rules.parse("spades-partners,blind_nil=always"), seed=1, dealer=3)
    for step in range(18):
        twin = with_unseen_cards_reshuffled(match, match.turn, random.Random(step))
        move = choose_move(level, match.view(match.turn), engine(), 500)
        assert choose_move(level, twin.view(twin.turn), engine(), 500) == move
        match = match.play("blind" if step < 2 else move)
    assert match.deal.passed
    assert match.view(0).plays


@pytest.mark.parametrize("rules", PRESETS)
def test_expert_plays_as_it_did_when_its_strength_was_measured(rules):
    """If this fails, play has changed: run a paired test, then update the docs and SIGNATURES."""
    match = Match.new(Rules.parse(rules), seed=1)
    while not match.history:
        match = match.play(choose_move("expert", match.view(match.turn), engine()))
    assert zlib.crc32(str(match.history[0].deal.board.moves).encode()) == SIGNATURES[rules]


@pytest.mark.parametrize("name", ["judgement.jsonl", "endings.jsonl"])
@pytest.mark.parametrize(("level", "share"), [("expert", 0.02), ("strong", 0.05)])
def test_the_top_levels_avoid_what_players_would_call_blunders(name, level, share):
    cases = read_cases(name)
    moves = [choose_move(level, read_position(c["position"]), engine(), BUDGET) for c in cases]
    wrong = [c["kind"] for c, move in zip(cases, moves, strict=True) if move not in c["good"]]
    assert len(wrong) <= share * len(cases), wrong


@pytest.mark.parametrize("level", NETWORK_LEVELS)
def test_no_level_bids_less_than_its_certain_tricks(level):
    six = view_of("spades", "AS KS QS JS TS 9S 4H 3H 4C 3C 2C 3D 2D", bids=())
    assert choose_move(level, six, engine()) >= 6
    assert engine().analyse(six, 500, every_move=True).of(6).made == pytest.approx(1)
    spades = " ".join(DECK[:13])
    assert choose_move(level, view_of("spades", spades, bids=()), engine()) == 13
    assert choose_move(level, view_of("callbreak", spades, bids=()), engine()) == 8


def test_casual_calls_what_it_needs_in_the_last_deal():
    view = view_of("callbreak", "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D", bids=(3, 2, 3))
    behind, ahead = (
        replace(view, deal=5, scores=(12, 12, 12, own)) for own in (Decimal("9.5"), 15)
    )
    assert choose_move("casual", behind, engine()) > choose_move("casual", ahead, engine())


@pytest.mark.parametrize(
    ("rules", "hand", "plays", "card", "cheaper"),
    [
        ("spades-partners", "AS 3S 4C 2C", "AH 5H", "AS", "2C"),
        ("spades-partners", "AS 3S 4C 2C", "KH 5H", "AS", None),
        ("spades-partners", "AS 3S", "AH 5H", "AS", "3S"),
        ("callbreak", "QH 9H 2H", "AH", "QH", "2H"),
        ("callbreak", "QH 9H 2H", "AH", "2H", None),
        ("callbreak", "AH JH 2H", "5H 6H 7H", "AH", "JH"),
        ("callbreak", "AH JH 2H", "5H 6H", "AH", None),
    ],
)
def test_a_good_partner_expects_this_cheaper_card(rules, hand, plays, card, cheaper):
    view = view_of(rules, hand, plays)
    assert thriftier(view, Card(card)) == cheaper
    assert thriftier(view_of("spades", hand, plays, bids=(0, 3, 3, 3)), Card(card)) is None


def test_strong_wastes_far_fewer_cards_than_its_network_would():
    wasted = Counter()
    for seed in range(15):
        match = well_played("callbreak", seed, 4)
        while not match.history:
            view = match.view(match.turn)
            move = choose_move("strong", view, engine())
            wasted["network"] += bool(thriftier(view, engine().analyse(view, 0).best.move))
            wasted["strong"] += bool(thriftier(view, move))
            match = match.play(move)
    assert wasted["network"] > 5 * (wasted["strong"] + 1)


@pytest.mark.parametrize("rules", PRESETS)
def test_strong_is_clearly_above_beginner_and_beginner_above_random(rules):
    """Neighbouring levels take long to tell apart, so benchmarks/bot_strength.py does that."""
    assert edge(rules, "strong", "beginner", 50).is_above_zero
    assert edge(rules, "beginner", "random", 30).is_above_zero


@pytest.mark.parametrize("rules", ["call-bridge", "spades,nil=0,bag_limit=2,spade_lead=any"])
def test_expert_beats_beginner_under_house_rules(rules):
    assert edge(rules, "expert:500", "beginner", 60).is_above_zero


def test_casual_slips_but_only_by_a_little():
    slips = 0
    for seed in range(300):
        match = Match.new(Rules.parse("spades"), seed)
        view = match.view(match.turn)
        bid, best = choose_move("casual", view, engine()), choose_move("strong", view, engine())
        assert abs(bid - best) <= 1
        assert bid != 0 or best == 0
        slips += bid != best
    assert 15 < slips < 150


def test_a_level_must_exist_and_have_what_it_needs():
    view = view_of("spades", "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D")
    with pytest.raises(LevelError, match="'master' is not a level: choose random, beginner"):
        choose_move("master", view, None)
    with pytest.raises(LevelError, match="needs the kernel"):
        choose_move("strong", view, None)
