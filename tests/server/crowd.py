"""Clients that keep playing through anything, misbehave a little, and note what they were told."""

import asyncio
import json
import random
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from hukum.table.messages import PROTOCOL
from tests.server.assembler import Assembler


class Ledger:
    """What the clients of one table, or one event, have been told."""

    def __init__(self):
        self.acknowledged = []
        self.events = {}
        self.records = {}
        self.refusals = set()
        self.is_closing = False


class Player:
    """One socket at a time, to any node. Two with one token race each other for its seat."""

    def __init__(self, urls, code, token, ledger, seed, leads=False, idle=False):
        self.urls, self.ledger, self.leads, self.idle = urls, ledger, leads, idle
        self.hello = {"type": "hello", "protocol": PROTOCOL, "code": code, "token": token}
        self.random = random.Random(seed)
        self.room = self.view = self.pending = self.earlier = None
        self.version = 0

    async def play(self):
        """The leader returns once the ledger is closing and its match is over."""
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(self.random.choice(self.urls), proxy=None) as socket:
                    await socket.send(json.dumps(self.hello))
                    if await self._attend(socket):
                        return
            await asyncio.sleep(0.05)

    async def _attend(self, socket):
        self.room, is_sent, assembler = None, False, Assembler()
        while True:
            try:
                pause = self.random.uniform(0.02, 0.1) / (3 if self.ledger.is_closing else 1)
                # In Python 3.11, wait_for loses a cancellation that comes along with a frame.
                async with asyncio.timeout(pause):
                    frame = await socket.recv()
            except TimeoutError:
                if self._is_done() and not self.pending:
                    return True
                if not self.pending:
                    self.pending, is_sent = self._choose(), False
                if self.room and self.pending and not is_sent:
                    await self._send(socket)
                    is_sent = True
            else:
                is_sent &= self._note(assembler.whole(frame))

    async def _send(self, socket):
        """Some commands go twice, and some bring along an old one under a new id."""
        await socket.send(json.dumps(self.pending[1]))
        if self.random.random() < 0.15:
            await socket.send(json.dumps(self.pending[1]))
        if self.earlier and self.earlier[0] == self.pending[0] and self.random.random() < 0.15:
            await socket.send(json.dumps(self.earlier[1] | {"id": self._id()}))

    def _note(self, message):
        """False if the pending command must be sent again."""
        kind, ledger = message["type"], self.ledger
        if kind in ("room", "update"):
            assert message["version"] >= self.version, "the table went back in time"
            self.version = message["version"]
        if kind == "room":
            self.room = message
            if self.pending and self.pending[0] != message["match"]:
                self.pending = None
        elif kind == "update":
            self.view = message["view"]
            if events := message["events"]:
                place = self.hello["code"], message["version"]
                assert ledger.events.setdefault(place, events) == events
        elif kind == "finished":
            ledger.records[message["match"]] = json.loads(message["record"])
        elif kind == "refusal":
            ledger.refusals.add(message["reason"]["code"])
        if kind in ("ack", "refusal") and self.pending and message["id"] == self.pending[1]["id"]:
            if kind == "refusal" and message["reason"]["code"] == "refused-unavailable":
                return False
            if kind == "ack" and self.pending[1]["type"] == "move":
                self.earlier = self.pending
                ledger.acknowledged.append(self.pending)
            self.pending = None
        return True

    def _is_done(self):
        return self.leads and self.ledger.is_closing and self._is_over()

    def _is_over(self):
        return self.room is not None and self.room["match"] in self.ledger.records

    def _choose(self):
        command = self._next_command() if self.room else None
        return command and (self.room["match"], command | {"id": self._id()})

    def _next_command(self):
        room, view = self.room, self.view
        if not room["started"]:
            if not room["people"][room["seat"]]["shuffled"]:
                added = self.random.randbytes(32).hex()
                return {"type": "shuffle", "commitment": room["commitment"], "randomness": added}
            have_agreed = not any(each and each["undecided"] for each in room["people"])
            return {"type": "start"} if room["host"] == room["seat"] and have_agreed else None
        if self._is_over():
            return {"type": "rematch"} if self.leads else None
        if self.idle or view is None or view["id"] != room["match"]:
            return None
        if view["legal"]:
            move = self.random.choice(view["legal"])
            return {"type": "move", "deal": view["deal"], "turn": view["turn"], "move": move}
        waits = not view["seats"][room["seat"]]["ready"]
        return {"type": "ready", "deal": view["deal"]} if waits else None

    def _id(self):
        return self.random.randbytes(8).hex()
