import json
import os
import signal
import subprocess
import sys

import pytest

from hukum import Match, Rules
from hukum.bots.levels import choose_move
from hukum.game.record import from_record, to_record
from tests.engines import well_played

HUKUM = [sys.executable, "-m", "hukum"]


def hukum(*arguments, typed=(), **env):
    stdin = "".join(f"{line}\n" for line in typed)
    command, env = [*HUKUM, *map(str, arguments)], os.environ | {"PYTHONUTF8": "1"} | env
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=env)


def heed_ctrl_c():
    """A process that was started in the background ignores it, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def script():
    """A one-deal match, what its player types, and a card that they may not play at some turn."""
    match, typed, barred = Match.new(Rules.parse("callbreak,deals=1"), seed=3), [], None
    while not match.is_over:
        view = match.view(match.turn)
        move = choose_move("beginner", view, None)
        if view.seat == 0:
            if view.barred and not barred:
                typed.append(barred := next(iter(view.barred)))
            spellings = (
                [move]
                if isinstance(move, int)
                else [move.lower(), move.label, move.replace("T", "10")]
            )
            typed.append(spellings[len(typed) % len(spellings)])
        match = match.play(move)
    return match, typed


def test_a_match_is_played_through_ctrl_c_and_its_record_replays(tmp_path):
    match, (bid, *cards) = script()
    options = [
        "--rules",
        "callbreak,deals=1",
        "--level",
        "beginner",
        "--seed",
        "3",
        "--data",
        str(tmp_path),
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*HUKUM, "play", *options], preexec_fn=heed_ctrl_c, **pipes) as first:
        first.stdin.write(f"nine\n9\nhint\n{bid}\nzz\n")
        first.stdin.flush()
        before = ""
        while "not a card" not in before:
            before += (line := first.stdout.readline())
            assert line, before
        first.send_signal(signal.SIGINT)
        first.wait(timeout=60)
        assert "Saved." in first.stdout.read()
    assert first.returncode == 130
    for words in ("'nine' is not a number", "from 1 to 8, not 9", "Hint: ", "your best chances"):
        assert words in " ".join(before.split())

    rest = hukum("play", "--data", tmp_path, typed=cards)
    assert (rest.returncode, "You must" in rest.stdout, "Winner" in rest.stdout) == (0, True, True)
    (path,) = (tmp_path / "records").iterdir()
    assert from_record(json.loads(path.read_text())).deal == match.deal
    assert "\x1b" not in rest.stdout + (replayed := hukum("replay", path).stdout)
    assert replayed.count("→") == 13


def test_other_rules_put_the_unfinished_match_aside_and_a_damaged_one_is_kept(tmp_path):
    hukum("play", "--data", tmp_path, typed=["3", "quit"])
    assert "Going on" in hukum("play", "--level", "casual", "--data", tmp_path).stdout
    assert '"casual"' in (tmp_path / "terminal.json").read_text()
    assert "is now in" in hukum("play", "--rules", "spades", "--data", tmp_path).stdout
    assert len(list((tmp_path / "records").iterdir())) == 1
    (tmp_path / "terminal.json").write_text("{")
    assert "cannot be read" in hukum("play", "--data", tmp_path).stderr
    assert [path.read_text() for path in tmp_path.glob("unreadable-*")] == ["{"]


def test_a_terminal_that_has_fallen_behind_stops_and_overwrites_nothing(tmp_path):
    command = [*HUKUM, "play", "--level", "beginner", "--seed", "3", "--data", str(tmp_path)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, encoding="utf-8", **pipes) as first:
        assert any(line.startswith("Hand:") for line in first.stdout)
        hukum("play", "--data", tmp_path, typed=["3", "quit"])
        saved = (tmp_path / "terminal.json").read_text()
        _, complaint = first.communicate("4\n", timeout=60)
    assert (first.returncode, "another terminal has played on" in complaint) == (1, True)
    assert (tmp_path / "terminal.json").read_text() == saved


def test_replay_reads_the_arenas_records_and_names_a_fault(tmp_path):
    path = tmp_path / "games.jsonl"
    hukum("arena", "beginner", "random", "--deals", 1, "--jobs", 1, "--records", path)
    assert hukum("replay", path).stdout.count("Deal 1, dealt by") == 2
    assert "File exists" in hukum("arena", "random", "random", "--records", path).stderr

    first, second = map(json.loads, path.read_text().splitlines())
    moves = second["deals"][0]["moves"].split()
    second["deals"][0]["moves"] = " ".join([*moves[:5], moves[4]])
    path.write_text(f"{json.dumps(first)}\n{json.dumps(second)}")
    assert "match 2, deal 1, move 6: you do not hold" in hukum("replay", path).stderr


def test_lower_case_and_10h_replay_alike_and_colour_can_be_turned_off(tmp_path):
    text = json.dumps(to_record(well_played("spades", 1, 60)))
    (clean := tmp_path / "a.json").write_text(text)
    (typed := tmp_path / "b.json").write_text(text.replace("T", "10").lower(), "utf-8-sig")
    assert hukum("replay", typed).stdout == hukum("replay", clean).stdout != ""
    assert ";31m" in hukum("replay", clean, FORCE_COLOR="1", TERM="xterm").stdout
    assert ";31m" not in hukum("replay", clean, FORCE_COLOR="1", TERM="xterm", NO_COLOR="1").stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "dance",
        "--data x play",
        "bot b.py:play",
        "play --level genius",
        "replay nowhere.json",
        "review",
        "arena a b --deals x",
    ],
)
def test_bad_input_gets_one_line_and_a_status(arguments):
    result = hukum(*arguments.split())
    assert (result.returncode > 0, result.stdout, result.stderr.count("\n")) == (True, "", 1)
    assert result.stderr.startswith("hukum: ")
