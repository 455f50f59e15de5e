"""Every command, when its streams, its memory or its platform are not the usual ones."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from typer.testing import CliRunner

from hukum import Match, Rules
from hukum.cli import app
from hukum.game.position import write_position
from hukum.game.record import to_record
from tests.engines import well_played

ROOT = Path(__file__).parents[2]
MATCH = Match.new(Rules.parse("callbreak"), seed=1)
POSITION = json.dumps(write_position(MATCH.view(MATCH.turn))) + "\n"
COMMANDS = {
    "help": "train --help",
    "play": "play --data data --level beginner",
    "replay": "replay match.json",
    "review": "review match.json --json",
    "score": "score sheet.csv",
    "bot": "bot strong",
    "function": "bot my_bot:play",
    "arena": "arena strong random --deals 1 --jobs 1",
}
SERVERS = {"serve": "serve --port 0 --data data", "bhoos": "bot beginner --http 0"}


@pytest.fixture
def hukum(tmp_path):
    """Runs a command line, with any redirections, in a folder that has the files it names."""
    record = to_record(well_played("callbreak", 2, 8)) | {"players": ["सीता", "José", "C", "D"]}
    (tmp_path / "match.json").write_text(json.dumps(record))
    (tmp_path / "sheet.csv").write_text("deal,player,call,won\n1,A,3,4\n1,B,3,3\n1,C,3,3\n1,D,3,3")
    (tmp_path / "my_bot.py").write_text((ROOT / "examples/my_bot.py").read_text())

    def run(line, limits=None, **env):
        def limit():
            for kind, most in (limits or {}).items():
                resource.setrlimit(kind, (most, most))

        return subprocess.run(
            ["sh", "-c", f'exec "$0" -m hukum {line}', sys.executable],
            cwd=tmp_path,
            env=os.environ | env,
            input=POSITION,
            capture_output=True,
            encoding=env.get("PYTHONIOENCODING", "utf-8"),
            preexec_fn=limit,
            timeout=120,
        )

    return run


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("name", COMMANDS | SERVERS)
def test_output_to_a_full_disk_gets_one_line(hukum, name):
    done = hukum((COMMANDS | SERVERS)[name] + " >/dev/full")
    assert done.returncode == 1
    assert done.stderr.endswith("hukum: cannot write the output: No space left on device\n")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_closed_output_gets_one_line(hukum, name):
    done = hukum(COMMANDS[name] + " >&-")
    assert (done.returncode, done.stderr) == (1, "hukum: cannot write the output: it is closed\n")


@pytest.mark.parametrize("name", ["play", "bot", "function"])
def test_closed_input_reads_as_empty(hukum, name):
    done = hukum(COMMANDS[name] + " <&-")
    assert (done.returncode, done.stderr) == (0, "")


def test_with_closed_error_output_nothing_strays_into_the_output(hukum):
    assert list(json.loads(hukum("bot my_bot:play 2>&-").stdout)) == ["move"]
    done = hukum("arena 2>&-")
    assert (done.returncode, done.stdout) == (2, "")


def test_records_that_cannot_be_written_are_named_and_the_results_still_shown(hukum):
    line = "arena random random --deals 20 --jobs 1 --json --records games.jsonl"
    done = hukum(line, {resource.RLIMIT_FSIZE: 3000}, PYTHONDONTWRITEBYTECODE="1")
    assert (done.returncode, done.stderr) == (
        1,
        "hukum: cannot write games.jsonl: File too large\n",
    )
    assert 0 < json.loads(done.stdout)["edge"]["samples"] < 20


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_review_is_the_same_with_two_gigabytes_of_addresses(hukum):
    limited = hukum(COMMANDS["review"], {resource.RLIMIT_AS: 2 * 2**30})
    assert (limited.returncode, limited.stderr) == (0, "")
    assert limited.stdout == hukum(COMMANDS["review"]).stdout != ""


def test_a_pipe_without_suit_symbols_gets_letters(hukum):
    rich, plain = (
        hukum("replay match.json", PYTHONIOENCODING=encoding, COLUMNS="200").stdout
        for encoding in ("utf-8", "cp1252")
    )
    spelled = rich.translate(str.maketrans("♠♥♣♦→─", "SHCD>-"))
    assert plain == spelled.replace("सीता", r"\u0938\u0940\u0924\u093e")


@pytest.mark.parametrize("value", ["nan", "inf", "-inf"])
def test_no_option_takes_what_is_not_a_finite_number(value):
    options = [
        (command.callback.__name__, "--" + name.replace("_", "-"))
        for command in app.registered_commands
        for name, kind in get_type_hints(command.callback).items()
        if float in (kind, *get_args(kind))
    ]
    assert {("arena", "--timeout"), ("serve", "--away-seconds")} < {*options}
    for name, option in options:
        done = CliRunner().invoke(app, [name, f"{option}={value}"])
        assert done.exit_code == 2
        assert f"Invalid value for '{option}'" in done.stderr
