import json
import subprocess
import sys
from itertools import islice

import pytest
from typer.testing import CliRunner

from hukum import Match, Rules
from hukum.arena.contest import play_contest
from hukum.bots.levels import choose_move
from hukum.cli import app
from hukum.game.position import write_position
from tests.engines import engine


def hukum(*arguments, stdin=b""):
    return subprocess.run(
        [sys.executable, "-m", "hukum", *arguments], input=stdin, capture_output=True
    )


def test_the_bot_answers_every_line_and_outlives_bad_ones():
    match = Match.new(Rules.parse("spades"), seed=1)
    view = match.view(match.turn)
    good = json.dumps(write_position(view)).encode()
    short_hand = json.dumps(write_position(view) | {"hand": ["AS"]}).encode()
    bad = {
        b"": "not JSON",
        b"\xff\xfe{": "not JSON",
        b"[]": "a JSON object",
        b"[" * 60_000: "nested too deeply",
        b" " * 200_000 + good: "at most 65536 bytes",
        short_hand: "should hold 13 cards",
    }
    done = hukum("bot", "expert", "--budget", "500", stdin=b"\n".join([*bad, good]))

    *errors, last = map(json.loads, done.stdout.splitlines())
    for complaint, reply in zip(bad.values(), errors, strict=True):
        assert complaint in reply["error"]
    assert last == {"move": choose_move("expert", view, engine(), 500)}
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_arena_prints_the_same_edge_as_a_table_and_as_json():
    command = ["arena", "strong", "beginner", "--rules", "spades,deals=2", "--matches", "3"]
    command += ["--seed", "5", "--jobs", "1"]
    summary = json.loads(hukum(*command, "--json").stdout)
    table = hukum(*command).stdout.decode()
    assert f"Edge: {summary['edge']['mean']:+.3f} ± {summary['edge']['margin']:.3f}" in table
    assert f"Match share: {summary['match_share']['mean']:.1%}" in table
    assert "Bids made" in table


@pytest.mark.parametrize(
    "arguments",
    [("bot", "master"), ("arena", "strong", "master"), ("arena", "strong", "casual", "--rules=x")],
)
def test_a_bad_name_gets_one_line_and_a_failing_status(arguments):
    done = hukum(*arguments)
    assert done.returncode == 1
    assert done.stderr.startswith(b"hukum: ")
    assert done.stderr.count(b"\n") == 1


def test_an_interrupted_arena_reports_the_shuffles_that_it_finished(monkeypatch):
    def two_then_interrupt(contest, jobs):
        yield from islice(play_contest(contest, jobs=1), 2)
        raise KeyboardInterrupt

    monkeypatch.setattr("hukum.arena.contest.play_contest", two_then_interrupt)
    done = CliRunner().invoke(app, ["arena", "beginner", "random", "--json"])
    assert done.exit_code == 130
    assert json.loads(done.stdout)["edge"]["samples"] == 2
