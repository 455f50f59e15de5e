import subprocess
import sys
from pathlib import Path

import pytest

from hukum import HukumError
from hukum.arena.players import make_player
from tests.arena.test_contest import results

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_example_bot_beats_random(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    summary = results("my_bot:play", "random", shuffles=10)
    assert summary["players"][0]["faults"] == {}
    assert summary["edge"]["mean"] > summary["edge"]["margin"]


@pytest.mark.parametrize("rules", ["whiz", "spades-jokers", "spades-partners,blind_nil=always"])
def test_the_example_bot_keeps_to_the_home_rules(monkeypatch, rules):
    monkeypatch.chdir(EXAMPLES)
    assert results("my_bot:play", "random", rules)["players"][0]["faults"] == {}


def test_the_example_learner_beats_random(monkeypatch, tmp_path):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    subprocess.run([sys.executable, EXAMPLES / "learner.py", "10"], cwd=tmp_path, check=True)
    (tmp_path / "learner.py").write_text((EXAMPLES / "learner.py").read_text())
    monkeypatch.chdir(tmp_path)
    summary = results("learner:play", "random", shuffles=10)
    assert summary["players"][0]["faults"] == {}
    assert summary["edge"]["mean"] > summary["edge"]["margin"]


@pytest.mark.parametrize(
    ("name", "body", "fault"),
    [
        ("talker", "print('hm'); __import__('os').write(1, b'hm'); return view.legal[0]", None),
        ("raiser", "return 1 / 0", "raised ZeroDivisionError"),
        ("dawdler", "return None", "chose None, which is not legal: you must bid from 1 to 8"),
        ("stray", "return view.hand[0] if view.plays else view.legal[0]", "not legal: you "),
    ],
)
def test_a_function_may_print_and_its_faults_are_reported(monkeypatch, tmp_path, name, body, fault):
    (tmp_path / f"{name}.py").write_text(f"def play(view): {body}")
    monkeypatch.chdir(tmp_path)
    faults = list(results(f"{name}:play", "random", shuffles=1)["players"][0]["faults"])
    assert {fault in each for each in faults} == ({True} if fault else set())


def test_a_function_that_always_raises_is_traced_once_and_random_is_named(tmp_path):
    (tmp_path / "boom.py").write_text("def play(view): return 1 / 0")
    command = [sys.executable, "-m", "hukum", "arena", "boom:play", "beginner"]
    options = ["--deals", "2", "--jobs", "1", "--timeout", "60"]
    done = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)
    assert done.stderr.count("Traceback") == 1
    assert "4 games that random finished for it" in done.stdout


@pytest.mark.parametrize(
    ("description", "cause"), [("nowhere:play", "cannot import"), ("json:play", "no function play")]
)
def test_a_function_that_does_not_exist_is_refused(description, cause):
    with pytest.raises(HukumError, match=cause):
        make_player(description, timeout=1)
