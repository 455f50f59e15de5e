"""A client of the protocol that goes one step at a time."""

import json
import secrets
from contextlib import ExitStack

from websockets.sync.client import connect

from hukum.table.messages import PROTOCOL
from tests.server.assembler import Assembler
from tests.server.processes import PATIENCE

OPTIONS = {"level": "beginner", "hints": False, "turn_seconds": None, "listed": False}


class Site(ExitStack):
    """A server as one address sees it. It closes the sockets that it opened."""

    def __init__(self, server, address="192.0.2.1"):
        super().__init__()
        self.server, self.headers = server, {"X-Forwarded-For": address}

    def post(self, path, **fields):
        body = {"protocol": PROTOCOL, "rules": "callbreak,deals=1", "name": "Host"} | fields
        return self.server.http.post(path, json=body, headers=self.headers)

    def create(self, rules="callbreak,deals=1", **options):
        response = self.post("/api/tables", rules=rules, options=OPTIONS | options)
        assert response.status_code == 200, response.text
        return response.json()

    def connect(self, **more):
        socket = connect(
            self.server.socket_url,
            additional_headers=self.headers,
            **{"proxy": None, "max_queue": None, "open_timeout": PATIENCE} | more,
        )
        return Visitor(self.enter_context(socket))

    def knock(self, code, token=None, **more):
        visitor = self.connect(**more)
        visitor.send(type="hello", protocol=PROTOCOL, code=code, token=token)
        return visitor

    def visit(self, code, token=None, **more):
        visitor = self.knock(code, token, **more)
        visitor.until(lambda: visitor.room)
        return visitor

    def lobby(self, people, rules="callbreak,deals=1", **options):
        visitors = [self.visit(**self.create(rules, **options))]
        for seat in range(1, people):
            visitors.append(self.visit(visitors[0].code))
            visitors[-1].do("sit", name=f"Seat {seat}")
        for visitor in visitors:
            visitor.shuffle()
        return visitors

    def match(self, people, rules="callbreak,deals=1", **options):
        visitors = self.lobby(people, rules, **options)
        visitors[0].do("start")
        for visitor in visitors:
            visitor.until(lambda visitor=visitor: visitor.view)
        return visitors


class Visitor:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.latest = {}
        self._assembler = Assembler()

    room = property(lambda self: self.latest.get("room"))
    code = property(lambda self: self.room["code"])
    token = property(lambda self: self.latest["welcome"]["token"])
    view = property(lambda self: self.latest.get("update", {}).get("view"))

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self):
        self.frames.append(self.socket.recv(PATIENCE))
        message = self._assembler.whole(self.frames[-1])
        self.latest[message["type"]] = message
        return message

    def next(self, *kinds):
        while (message := self.read())["type"] not in kinds:
            pass
        return message

    def until(self, condition):
        while not condition():
            self.read()

    def refusal(self):
        return self.next("refusal")["reason"]["code"]

    def settle(self):
        """Read all that the server sent before now."""
        self.send(type="ping")
        self.next("pong")

    def attempt(self, kind, **fields):
        """The code of the refusal, or None if the command is acknowledged."""
        self.send(**{"type": kind, "id": secrets.token_hex(4)} | fields)
        answer = self.next("ack", "refusal")
        self.settle()
        return answer["reason"]["code"] if answer["type"] == "refusal" else None

    def do(self, kind, **fields):
        assert self.attempt(kind, **fields) is None

    def shuffle(self):
        self.do("shuffle", commitment=self.room["commitment"], randomness=secrets.token_hex(32))

    def turn(self):
        return {"deal": self.view["deal"], "turn": self.view["turn"]}

    def await_turn(self):
        self.until(lambda: self.view["legal"])


def play_out(visitors):
    """Everybody plays their first legal move until the match is over."""
    first = visitors[0]
    while (view := first.view)["phase"] != "over":
        version = first.latest["update"]["version"]
        for visitor in visitors:
            visitor.until(lambda v=visitor, least=version: v.latest["update"]["version"] >= least)
            if view["to_move"] == visitor.room["seat"] and visitor.view["legal"]:
                visitor.attempt("move", **visitor.turn(), move=visitor.view["legal"][0])
            elif view["phase"] == "scored":
                visitor.attempt("ready", deal=view["deal"])
        first.until(lambda seen=version: first.latest["update"]["version"] > seen)
    for visitor in visitors:
        visitor.until(lambda visitor=visitor: "finished" in visitor.latest)
