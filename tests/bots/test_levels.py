import random
import zlib

import pytest
from hypothesis import assume, given, settings

from hukum import Match, Rules
from hukum.arena.contest import Contest, play_contest
from hukum.arena.estimate import Estimate
from hukum.bots.engine import Engine
from hukum.bots.levels import ALL_LEVELS, BUDGET, LevelError, choose_move
from hukum.game.position import read_position
from hukum.runtime import DATA, load_kernel, read_weights
from tests.cases import read_cases
from tests.engines import engine, open_positions
from tests.positions import matches, view_of, with_unseen_cards_reshuffled

PRESETS = ["callbreak", "spades", "spades-partners"]
SIGNATURES = {"callbreak": 1559210211, "spades": 3415683226, "spades-partners": 727408490}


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


@pytest.mark.parametrize("rules", PRESETS)
def test_expert_plays_as_it_did_when_its_strength_was_measured(rules):
    """If this fails, play has changed: run a paired test, then update the docs and SIGNATURES."""
    match = Match.new(Rules.parse(rules), seed=1)
    while not match.history:
        match = match.play(choose_move("expert", match.view(match.turn), engine()))
    assert zlib.crc32(str(match.history[0].deal.board.moves).encode()) == SIGNATURES[rules]


def test_expert_avoids_what_players_would_call_blunders():
    cases = read_cases("judgement.jsonl")
    moves = [choose_move("expert", read_position(c["position"]), engine(), BUDGET) for c in cases]
    wrong = [c["kind"] for c, move in zip(cases, moves, strict=True) if move not in c["good"]]
    assert len(wrong) <= 0.03 * len(cases), wrong


@pytest.mark.parametrize("rules", PRESETS)
def test_strong_is_clearly_above_casual_and_beginner_above_random(rules):
    assert edge(rules, "strong", "casual", 600 if rules == "callbreak" else 200).is_above_zero
    assert edge(rules, "beginner", "random", 30).is_above_zero


@pytest.mark.parametrize("rules", ["call-bridge", "spades,nil=0,bag_limit=2,spade_lead=any"])
def test_expert_beats_beginner_under_house_rules(rules):
    assert edge(rules, "expert:500", "beginner", 30).is_above_zero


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
