"""Entrants who keep going from round to round, through anything."""

import asyncio
import json
import random
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from hukum.table.messages import PROTOCOL
from tests.server.crowd import Player


class Attendee:
    def __init__(self, urls, event, secret, ledger, seed):
        self.urls, self.secret, self.ledger = urls, secret, ledger
        self.hello = {"type": "hello", "protocol": PROTOCOL, "event": event, "secret": secret}
        self.random = random.Random(seed)
        self.event = None

    async def play(self):
        """It returns between two rounds, once the ledger is closing."""
        while not (self.ledger.is_closing and self.event and self.event["phase"] != "playing"):
            await asyncio.sleep(0.2)
            with suppress(OSError, WebSocketException):
                await self._look_in()
            if code := self.event and self.event["you"]["table"]:
                await Guest(self.urls, code, self.secret, self.ledger, self.random.random()).play()

    async def _look_in(self):
        """The organiser asks for each round twice, and waits for neither answer."""
        self.event = None
        url = self.random.choice(self.urls).replace("/socket", "/event-socket")
        async with connect(url, proxy=None) as socket:
            await socket.send(json.dumps(self.hello))
            while (event := json.loads(await socket.recv()))["type"] != "event":
                pass
            is_due = event["phase"] in ("entering", "between") and not self.ledger.is_closing
            if is_due and event["you"]["organises"]:
                for name in "ab":
                    command = {"type": "next-round", "id": name, "after": event["round"]}
                    await socket.send(json.dumps(command))
            else:
                self.event = event


class Guest(Player):
    """It takes its kept seat, and goes when the match is over."""

    def __init__(self, urls, code, secret, ledger, seed):
        super().__init__(urls, code, random.Random(seed).randbytes(32).hex(), ledger, seed)
        self.hello["secret"] = secret

    def _is_done(self):
        return self._is_over()

    def _next_command(self):
        if self.room["seat"] is None:
            return {"type": "sit", "name": ""}
        return super()._next_command()
