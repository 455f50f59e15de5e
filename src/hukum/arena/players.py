"""Who can sit in the arena: a level, a program, a Python function, or a Bhoos server."""

import contextlib
import json
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from http.client import HTTPConnection, HTTPException
from typing import IO, Protocol
from urllib.parse import urlsplit

from hukum.arena import bhoos
from hukum.arena.functions import load_function, names_a_function
from hukum.bots.engine import MAX_BUDGET
from hukum.bots.levels import ALL_LEVELS, BUDGET, NETWORK_LEVELS, choose_move
from hukum.game import HukumError, View
from hukum.game.errors import quoted
from hukum.game.position import write_position
from hukum.runtime import load_engine

MAX_REPLY_BYTES = 65_536


class PlayerError(HukumError):
    """A description of a player that names none."""


class FaultError(Exception):
    """A player gave no move."""


class DeclinedError(FaultError):
    """It answered properly, with an error, and so need not be started again."""


class Player(Protocol):
    @property
    def is_ready(self) -> bool:
        """False if its next move includes its start."""

    def move(self, view: View) -> int | str:
        """The move may be illegal. Raises `FaultError` if there is none."""

    def close(self) -> None:
        """Free what it holds. It may be asked for another move afterwards."""


class Level:
    is_ready = True

    def __init__(self, level: str, budget: int) -> None:
        self.level, self.budget = level, budget
        self.engine = load_engine() if level in NETWORK_LEVELS else None

    def move(self, view: View) -> int | str:
        return choose_move(self.level, view, self.engine, self.budget)

    def close(self) -> None:
        pass


class Program:
    """Started when first asked to move, and again after `close`."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self.command, self.timeout = command, timeout
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def is_ready(self) -> bool:
        return self._process is not None

    def move(self, view: View) -> int | str:
        line = self._exchange(json.dumps(write_position(view)).encode() + b"\n")
        return _move_in(line, "move")

    def close(self) -> None:
        if process := self._process:
            self._process = None
            # A script's own children must go too, or a hung one would outlive the run.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                if hasattr(os, "killpg"):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
            self._questions.put(None)

    def _exchange(self, question: bytes) -> bytes:
        if self._process is None:
            self._start()
        self._questions.put(question)
        try:
            line = self._replies.get(timeout=self.timeout)
        except queue.Empty:
            raise FaultError(f"gave no answer in {self.timeout:g} s") from None
        if not line:
            raise FaultError("crashed, or closed its output")
        return line

    def _start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise FaultError(f"could not be started: {error.strerror}") from None
        self._questions: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        pipes = self._process.stdin, self._process.stdout, self._questions, self._replies
        threading.Thread(target=_relay, args=pipes, daemon=True).start()


def _relay(
    stdin: IO[bytes],
    stdout: IO[bytes],
    questions: "queue.SimpleQueue[bytes | None]",
    replies: "queue.SimpleQueue[bytes]",
) -> None:
    """Pipes have no portable time limit, so a thread waits on them in the arena's stead."""
    with contextlib.suppress(OSError), stdin, stdout:
        while question := questions.get():
            stdin.write(question)
            stdin.flush()
            replies.put(stdout.readline(MAX_REPLY_BYTES))
    replies.put(b"")


class BhoosBot:
    """It is told what is left of its time in each deal, but only the timeout is held against it."""

    is_ready = True

    def __init__(self, address: str, timeout: float) -> None:
        try:
            parts = urlsplit(address)
            self._connection = HTTPConnection(parts.hostname or "", parts.port, timeout=timeout)
        except (ValueError, HTTPException) as error:
            raise PlayerError(f"cannot read the address {quoted(address, 120)}: {error}") from None
        self._prefix, self._left = parts.path.rstrip("/"), [0.0] * 4
        try:
            self._ask("GET", "/hi", None)
        except FaultError as fault:
            raise PlayerError(f"the bot at {address} {fault}") from None

    def move(self, view: View) -> int | str:
        if view.board.is_bidding:
            self._left[view.seat] = bhoos.DEAL_MILLISECONDS
        path, body = bhoos.write_request(view, max(int(self._left[view.seat]), 0))
        start = time.perf_counter()
        move = self._ask("POST", path, json.dumps(body).encode())
        self._left[view.seat] -= 1000 * (time.perf_counter() - start)
        with contextlib.suppress(HukumError):
            return move if isinstance(move, int) else bhoos.read_card(move)
        return move

    def close(self) -> None:
        self._connection.close()

    def _ask(self, method: str, path: str, body: bytes | None) -> int | str:
        headers = {"Content-Type": "application/json", "Connection": "close"}
        try:
            self._connection.request(method, self._prefix + path, body, headers)
            return _move_in(self._connection.getresponse().read(MAX_REPLY_BYTES), "value")
        except TimeoutError:
            raise FaultError(f"gave no answer in {self._connection.timeout:g} s") from None
        except (OSError, HTTPException, UnicodeError) as error:
            raise FaultError(f"cannot be reached: {error}") from None
        finally:
            self.close()


def _move_in(answer: bytes, key: str) -> int | str:
    try:
        reply = json.loads(answer)
    except (ValueError, RecursionError):
        reply = None
    move = reply.get(key) if isinstance(reply, dict) else None
    if move is None and isinstance(reply, dict) and isinstance(reply.get("error"), str):
        raise DeclinedError(f"gave the error {quoted(reply['error'], 200)}")
    if not isinstance(move, int | str):
        raise FaultError(f"answered {quoted(answer.decode(errors='replace').strip(), 160)}")
    return move


def make_player(description: str, timeout: float) -> Player:
    """From `strong`, `expert:2000`, `cmd:./my-bot --fast`, `my_bot:play` or `http://host:port`."""
    kind, _, detail = description.partition(":")
    if kind == "cmd":
        return Program(_split_command(detail), timeout)
    if description.startswith("http://"):
        return BhoosBot(description, timeout)
    if description in ALL_LEVELS:
        return Level(description, BUDGET)
    if kind == "expert":
        if not (detail.isdecimal() and len(detail) < 10 and int(detail) <= MAX_BUDGET):
            raise PlayerError(f"a budget is from 0 to {MAX_BUDGET}, not {quoted(detail)}")
        return Level(kind, int(detail))
    if names_a_function(description):
        load_function(description)
        # In a process of its own, so that it can be stopped if it hangs.
        return Program([sys.executable, "-m", "hukum", "bot", description], timeout)
    raise PlayerError(
        f"{quoted(description)} is not a player: choose {', '.join(ALL_LEVELS)}, "
        "expert:BUDGET, MODULE:FUNCTION, cmd:COMMAND or http://HOST:PORT"
    )


def _split_command(text: str) -> list[str]:
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""  # There a backslash is part of a path.
    try:
        command = list(words)
    except ValueError as error:
        raise PlayerError(f"cannot read the command {quoted(text)}: {error}") from None
    if not command:
        raise PlayerError("cmd: needs a command, as in cmd:./my-bot")
    if not (program := shutil.which(command[0])):
        raise PlayerError(f"there is no program {quoted(command[0], 120)} to run")
    # Windows would not find `bot.cmd` from `bot` by itself.
    return [program, *command[1:]]
