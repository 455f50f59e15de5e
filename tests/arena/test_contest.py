import shlex
import sys

import pytest

from hukum import Rules
from hukum.arena.contest import Contest, play_contest
from hukum.arena.estimate import Estimate, student_95
from hukum.arena.players import PlayerError, make_player
from hukum.arena.report import summarise
from hukum.game import score_deal


def python(*arguments):
    return "cmd:" + shlex.join([sys.executable, *arguments])


def results(first, second, rules="callbreak,deals=2", shuffles=3, matches=0, jobs=1, timeout=60):
    contest = Contest(Rules.parse(rules), (first, second), shuffles, matches, 7, timeout)
    return summarise(contest, list(play_contest(contest, jobs)))


@pytest.mark.parametrize("rules", ["callbreak,deals=2", "spades-partners,deals=2"])
def test_a_bot_against_itself_is_exactly_level(rules):
    summary = results("beginner", "beginner", rules, shuffles=4, matches=3)
    assert summary["edge"] == {"mean": pytest.approx(0), "margin": pytest.approx(0), "samples": 4}
    assert summary["match_share"] == {"mean": 0.5, "margin": 0, "samples": 3}
    for player in summary["players"]:
        assert player["bids"] + player["nils"] == 4 * (3 * 2 + 1)


def test_the_better_bot_has_the_edge_from_either_side():
    forward, back = (
        results(*order, matches=3) for order in [("strong", "random"), ("random", "strong")]
    )
    assert forward["edge"]["mean"] == pytest.approx(-back["edge"]["mean"])
    assert forward["edge"]["mean"] > 0
    assert forward["match_share"]["mean"] == 1 - back["match_share"]["mean"] > 0.5


def test_a_program_on_two_cores_scores_what_its_level_does_on_one():
    program = results(python("-m", "hukum", "bot", "beginner"), "random", matches=2, jobs=2)
    level = results("beginner", "random", matches=2)
    assert program["players"][0]["faults"] == {}
    assert (program["edge"], program["match_share"]) == (level["edge"], level["match_share"])


@pytest.mark.parametrize(
    ("script", "timeout", "fault"),
    [
        ("import time; time.sleep(600)", 0.05, "gave no answer in 0.05 s"),
        ("input()", 60, "crashed"),
        ("input(); print('hello')", 60, "answered 'hello'"),
        ("""while input(): print('{"error": "lost"}', flush=True)""", 60, "lost"),
        ("""input(); print('{"move": 99}')""", 60, "moved illegally: you must call"),
        ("input(); print('x' * 10**6)", 60, "answered 'xxx"),
    ],
)
def test_a_faulty_program_is_reported_and_the_run_goes_on(script, timeout, fault):
    summary = results(python("-c", script), "beginner", shuffles=2, timeout=timeout)
    ((reported, count),) = summary["players"][0]["faults"].items()
    assert fault in reported
    assert count == 4
    assert summary["edge"] == results("random", "beginner", shuffles=2)["edge"]


@pytest.mark.parametrize(
    ("description", "complaint"),
    [
        ("master", "'master' is not a player"),
        ("strong:5", "is not a player"),
        ("expert:lots", "a budget is from 0"),
        ("cmd:", "needs a command"),
        ("cmd:'open", "cannot read the command"),
        ("cmd:./no-such-bot", "there is no program"),
    ],
)
def test_a_player_that_does_not_exist_is_refused(description, complaint):
    with pytest.raises(PlayerError, match=complaint):
        make_player(description, timeout=1)


@pytest.mark.parametrize(
    ("rules", "won", "points"),
    [("spades", 4, 2), ("spades", 9, -43), ("spades,bags=off", 4, 22), ("callbreak", 4, 2.2)],
)
def test_an_overtrick_is_charged_its_share_of_the_bag_penalty(rules, won, points):
    rules = Rules.parse(rules)
    score = score_deal(rules, (2, 3, 3, 3), (won, 13 - won, 0, 0))
    assert rules.scoring.charged(score.lines[0]) == points


def test_an_interval_is_students_and_needs_two_samples():
    assert Estimate.of([1, 3]) == (2, pytest.approx(12.706), 2)
    assert Estimate.of([5]).margin is None
    for freedom, printed in {4: 2.776, 5: 2.571, 10: 2.228, 30: 2.042, 1000: 1.962}.items():
        assert student_95(freedom) == pytest.approx(printed, abs=0.002)


@pytest.mark.parametrize("share", [0, 1])
def test_a_clean_sweep_of_a_few_matches_is_not_called_certain(share):
    assert Estimate.of_shares([share] * 3).margin == pytest.approx(0.708, abs=0.001)
