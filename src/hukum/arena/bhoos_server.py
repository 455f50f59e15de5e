"""Serves a bot over the Bhoos tournament protocol."""

import json
import threading
import time
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from hukum.arena import bhoos
from hukum.game import HukumError, Match, Move, View

MAX_BODY_BYTES = 65_536
RESERVE_MILLISECONDS = 300
"""Of a deal's time, for the network and for a search that overruns."""
LEAST_BUDGET = 1500
"""A search never does less work than about this, so under it the network answers alone."""

Chooser = Callable[[View, int], Move]
"""Gives a move for a view and a budget."""


class Clock:
    """Turns the time that is left into a budget, at the slowest pace of this machine lately."""

    def __init__(self, choose: Chooser, most: int) -> None:
        self._choose, self._most = choose, most
        self._lock = threading.Lock()
        self._milliseconds_a_unit = 0.0

    def warm_up(self) -> None:
        """Load the weights and take the pace, which would otherwise come out of the first deal."""
        match = Match.new(bhoos.RULES, seed=0)
        for _ in range(6):
            match = match.play(self.move(match.view(match.turn or 0), bhoos.DEAL_MILLISECONDS))

    def move(self, view: View, milliseconds: float) -> Move:
        with self._lock:
            share = (milliseconds - RESERVE_MILLISECONDS) / (len(view.hand) + 1)
            budget = int(min(self._most, max(share, 0) / max(self._milliseconds_a_unit, 1e-6)))
            budget = budget if budget >= min(LEAST_BUDGET, self._most) else 0
            start = time.perf_counter()
            move = self._choose(view, budget)
            pace = 1000 * (time.perf_counter() - start) / budget if budget else 0
            self._milliseconds_a_unit = max(pace, 0.9 * self._milliseconds_a_unit)
            return move


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 60
    server: "Server"

    def do_GET(self) -> None:
        if self._route == "/hi":
            self._reply(HTTPStatus.OK, {"value": "hello"})
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "use GET /hi, POST /bid or POST /play")

    def do_OPTIONS(self) -> None:
        self._reply(HTTPStatus.OK, {})

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not (length.isascii() and length.isdecimal()):
            return self._refuse(HTTPStatus.LENGTH_REQUIRED, "the request needs a Content-Length")
        if len(length) > 9 or int(length) > MAX_BODY_BYTES:
            status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return self._refuse(status, f"a request is at most {MAX_BODY_BYTES} bytes")
        data = self.rfile.read(int(length))
        if self._route not in ("/bid", "/play"):
            return self.do_GET()
        try:
            body = json.loads(data)
            view, left = bhoos.read_request(self._route, body), body.get("timeBudget")
            is_time = type(left) in (int, float) and -1e9 < left < 1e9
            move = self.server.clock.move(view, left if is_time else bhoos.DEAL_MILLISECONDS)
        except HukumError as error:
            return self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        except (ValueError, RecursionError):
            return self._refuse(HTTPStatus.BAD_REQUEST, "the request is not JSON")
        return self._reply(HTTPStatus.OK, {"value": bhoos.write_move(move)})

    def log_message(self, format: str, *args: Any) -> None:
        """A match makes hundreds of requests, and none is news."""

    @property
    def _route(self) -> str:
        return self.path.partition("?")[0].rstrip("/")

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self.close_connection = True
        self._reply(status, {"error": cause})

    def _reply(self, status: HTTPStatus, body: dict[str, Any]) -> None:
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Connection", "close" if self.close_connection else "keep-alive")
        # The tournament's sandbox is a web page.
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "Content-Type")
        self.end_headers()
        self.wfile.write(data)


class Server(ThreadingHTTPServer):
    def __init__(self, port: int, choose: Chooser, budget: int) -> None:
        self.clock = Clock(choose, budget)
        self.clock.warm_up()
        try:
            super().__init__(("127.0.0.1", port), Handler)
        except OSError as error:
            raise HukumError(f"cannot listen on port {port}: {error.strerror}") from None
