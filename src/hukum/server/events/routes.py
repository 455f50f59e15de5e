"""The requests about events, and the socket on which one is attended."""

import time
from collections.abc import Awaitable
from typing import get_args

from fastapi import APIRouter, Request, Response, WebSocket

from hukum.server import limits
from hukum.server.api import Gate, answer, read_body
from hukum.server.events.live import LiveEvent
from hukum.server.events.messages import (
    CreatedEvent,
    CreateEventRequest,
    EventClientMessage,
    EventHello,
    EventResults,
    EventResultsRequest,
    EventServerMessage,
    EventView,
    OwnEvents,
    OwnEventsRequest,
)
from hukum.server.events.results_csv import results_csv
from hukum.server.events.service import Events
from hukum.server.events.state import Event
from hukum.server.events.views import summary
from hukum.server.node import Node
from hukum.server.players import Profile
from hukum.server.reading import MalformedError, read, shapes_by_type
from hukum.server.socket_base import Socket
from hukum.server.storage import events as stored
from hukum.table import RefusedError
from hukum.table.protocol import FIRST_PROTOCOL

OWN_EVENTS = 5

_SHAPES = shapes_by_type(get_args(EventClientMessage))


def event_routes(node: Node, events: Events, gate: Gate) -> APIRouter:
    router = APIRouter()

    @router.post("/api/events")
    async def create(request: Request) -> Response:
        async def work() -> CreatedEvent:
            allowance = gate.admit(request)
            asked = await read_body(request, CreateEventRequest)
            profile = await _profile(node, asked["secret"])
            if not allowance.new_events.take(time.monotonic()):
                raise RefusedError("refused-too-fast")
            code = await events.create(profile, asked["name"], asked["plays"], asked["plan"])
            return {"code": code}

        return await answer(work)

    @router.post("/api/events/own")
    async def own(request: Request) -> Response:
        async def work() -> OwnEvents:
            gate.admit(request)
            profile = await _profile(node, (await read_body(request, OwnEventsRequest))["secret"])
            found = await node.store.read(lambda db: stored.of_profile(db, profile.id, OWN_EVENTS))
            return {"events": [summary(each) for each in found if not each.has_removed(profile.id)]}

        return await answer(work)

    @router.post("/api/events/results")
    async def results(request: Request) -> Response:
        async def work() -> EventResults:
            guesses = gate.admit(request).wrong_codes
            asked = await read_body(request, EventResultsRequest)
            profile = await node.players.admit(asked["secret"])
            event = await _guessed(events.load(asked["event"]), profile, guesses)
            return {"csv": results_csv(event)}

        return await answer(work)

    async def attend(socket: WebSocket) -> None:
        await EventSocket(socket, node, gate, events).serve()

    router.add_websocket_route("/api/event-socket", attend)
    return router


class EventSocket(Socket):
    profile: str | None
    _secret: str | None
    _live: LiveEvent

    def __init__(self, socket: WebSocket, node: Node, gate: Gate, events: Events) -> None:
        super().__init__(socket, node, gate)
        self.wants_standings = True
        self.shown: EventView | None = None
        self._events = events

    async def send(self, message: EventServerMessage) -> None:
        await self._write(message)

    async def _attend(self, first: dict[str, object]) -> None:
        hello = read(EventHello, first)
        if hello["protocol"] == FIRST_PROTOCOL:
            raise RefusedError("refused-outdated")
        profile = await self._node.players.admit(hello["secret"])
        self._secret, self.profile = hello["secret"], profile.id if profile else None
        guesses = self._allowance.wrong_codes
        event = await _guessed(self._events.load(hello["event"]), profile, guesses)
        async with self._events.hold(event) as self._live:
            await self.send({"type": "welcome", "address": self._node.settings.address})
            try:
                await self._live.admit(self)
                await self._listen()
            finally:
                self._live.leave(self)

    async def _handle(self, data: dict[str, object]) -> None:
        if (shape := _SHAPES.get(str(data.get("type")))) is None:
            raise MalformedError("an event has no message of this type")
        live = self._live
        message: EventClientMessage = read(shape, data)
        if message["type"] == "hello":
            raise MalformedError("a socket says hello only once")
        if message["type"] == "ping":
            await self._pong()
            return
        if message["type"] == "follow":
            self.wants_standings = message["standings"]
            await live.refresh()
        else:
            # Asked each time, since the profile may have been banned or deleted meanwhile.
            profile = await _profile(self._node, self._secret)
            self.profile = profile.id
            if message["type"] == "write":
                await live.say(profile, message["text"])
            elif message["type"] == "hurry":
                await live.hurry(profile, message["code"])
            else:
                await live.submit(profile, message, self._allowance.new_tables)
        await self.send({"type": "ack", "id": message["id"]})
        await self._show()

    async def _show(self) -> None:
        await self._live.show(self)


async def _profile(node: Node, secret: str | None) -> Profile:
    if profile := await node.players.admit(secret):
        return profile
    raise RefusedError("refused-no-profile")


async def _guessed(
    loading: Awaitable[Event], profile: Profile | None, guesses: limits.Bucket
) -> Event:
    """An address that has guessed too often learns nothing more, but keeps its own events."""
    try:
        event = await loading
    except RefusedError:
        if guesses.take(time.monotonic()):
            raise
        raise RefusedError("refused-too-many-guesses") from None
    own = profile.id if profile else None
    if guesses.is_empty(time.monotonic()) and event.entrant_of(own) is None:
        raise RefusedError("refused-too-many-guesses")
    if event.has_removed(own):
        raise RefusedError("refused-event-removed")
    return event
