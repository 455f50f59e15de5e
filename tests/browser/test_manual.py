"""A wheel, installed outside the checkout, runs every command and example of the manual."""

import os
import re
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from hukum.cli import app

pytestmark = pytest.mark.xdist_group("wheel")

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def blocks(kind):
    return [
        block
        for text in PAGES.values()
        for block in re.findall(rf"```{kind}\n(.*?)```", text, re.S)
    ]


LINES = [line for block in blocks("sh") for line in block.splitlines()]
COMMANDS = sorted(
    {
        shlex.join(shlex.split(line, comments=True))
        for line in LINES
        if line.startswith(("hukum ", "python learner"))
    }
)
# Later options win, so these make an example short without hiding a misspelt one.
BRIEFLY = {
    "arena": "--deals 1 --matches 0 --jobs 1",
    "serve": "--port 0 --data data",
    "play": "--data data",
    "learner.py": "1",
    **dict.fromkeys(["reports", "players", "rename", "ban", "unban"], "--data players"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory, installed):
    """With the files that the examples speak of."""
    folder = tmp_path_factory.mktemp("manual")
    shutil.copytree(ROOT / "examples", folder, dirs_exist_ok=True)
    shutil.copytree(ROOT / "benchmarks/yardstick", folder / "benchmarks/yardstick")
    shutil.copy(ROOT / "tests/stored/record-1.json", folder / "match.json")
    (folder / "players").mkdir()
    with closing(sqlite3.connect(folder / "players/tables.sqlite3")) as database:
        database.executescript((ROOT / "tests/stored/database-2.sql").read_text("utf-8"))
    (folder / "sheet.csv").write_text(blocks("csv")[0])
    (folder / "my-bot").write_text("#!/bin/sh\nexec hukum bot random\n")
    (folder / "my-bot").chmod(0o755)
    subprocess.run([*installed, "python", "learner.py", "1"], cwd=folder, check=True)
    return folder


def test_every_command_has_an_example():
    shown = {command.split()[1] for command in COMMANDS}
    assert {each.callback.__name__ for each in app.registered_commands} <= shown


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs(installed, folder, command):
    words = shlex.split(command)
    words += BRIEFLY.get(words[1], "").split()
    options = {"cwd": folder, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    if "yardstick" in command:  # it needs the machine's C compiler
        installed = [*installed, os.pathsep.join([installed[1], os.environ["PATH"]])]
    if words[1] == "serve" or "--http" in words:
        words = ["0" if word == "7000" else word for word in words]
        with subprocess.Popen([*installed, *words], **options) as server:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            path = "/health" if words[1] == "serve" else "/hi"
            status = httpx.get(address + path, trust_env=False, timeout=60).status_code
            server.kill()
        assert status == 200
    elif "http://" in command:
        with subprocess.Popen(
            [*installed, "hukum", "bot", "random", "--http", "0"], **options
        ) as bot:
            address = re.search(r"http://127\.0\.0\.1:\d+", bot.stdout.readline())[0]
            words = [address if word.startswith("http://") else word for word in words]
            status = subprocess.run([*installed, *words], **options).returncode
            bot.kill()
        assert status == 0
    else:
        typed = blocks("json")[0] if words[1] == "bot" else ""
        result = subprocess.run(
            [*installed, *words], input=typed, stderr=subprocess.PIPE, **options
        )
        # PyTorch is too large for the checks. tests/training covers the command where it is there.
        lacks_torch = words[1] == "train" and "training needs torch" in result.stderr
        assert lacks_torch or (result.returncode, result.stderr) == (0, "")
        assert '"error"' not in result.stdout


def test_the_python_examples_run(installed, folder):
    pages = [str(page) for page, text in PAGES.items() if "```pycon" in text]
    subprocess.run([*installed, "python", "-m", "doctest", *pages], cwd=folder, check=True)
    script = "".join(f"exec({block!r}, {{}})\n" for block in blocks("python"))
    subprocess.run([*installed, "python", "-c", script], cwd=folder, check=True)


def test_the_manual_shows_the_example_bot_as_it_is():
    assert (ROOT / "examples/my_bot.py").read_text() in blocks("python")
