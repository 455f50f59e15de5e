"""The requests that come before a socket: making a table, and finding one."""

import time
from collections.abc import Awaitable, Callable
from typing import TypeVar
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect, HTTPConnection

from hukum.game import Rules, RulesError
from hukum.server import limits, metrics
from hukum.server.matchmaking import Matchmaker, Seeker
from hukum.server.messages import (
    CreateRequest,
    Directory,
    Online,
    OpenTable,
    PlayRequest,
    QuickRequest,
    Ticket,
)
from hukum.server.node import Node
from hukum.server.reading import decode, read
from hukum.server.storage import StorageError
from hukum.table import RefusedError
from hukum.table.protocol import FIRST_PROTOCOL, require_protocol
from hukum.table.views import rules_view

T = TypeVar("T", CreateRequest, QuickRequest, PlayRequest)
Body = TypeVar("Body")

STATUSES = {
    "refused-origin": 403,
    "refused-banned": 403,
    "refused-no-profile": 404,
    "refused-no-player": 404,
    "refused-no-match": 404,
    "refused-too-many-blocks": 429,
    "refused-too-many-reports": 429,
    "refused-event-removed": 403,
    "refused-no-event": 404,
    "refused-too-large": 413,
    "refused-outdated": 426,
    "refused-too-fast": 429,
    "refused-too-many-tables": 429,
    "refused-unavailable": 503,
}


class Gate:
    """The checks that every request and socket passes first."""

    def __init__(self, address: str | None) -> None:
        self._address = address
        self._allowances = limits.Allowances()

    def admit(self, connection: HTTPConnection) -> limits.Allowance:
        if not self._is_own_origin(connection):
            raise RefusedError("refused-origin")
        now = time.monotonic()
        allowance = self._allowances.of(connection.client.host if connection.client else "", now)
        if not allowance.requests.take(now):
            raise RefusedError("refused-too-fast")
        return allowance

    def _is_own_origin(self, connection: HTTPConnection) -> bool:
        """A program that is no browser sends no origin, and could send any."""
        origin = connection.headers.get("origin")
        if origin is None or origin.partition("://")[2] == connection.headers.get("host"):
            return True
        public = urlsplit(self._address or "")
        return origin == f"{public.scheme}://{public.netloc}"


def api_routes(node: Node, gate: Gate) -> APIRouter:
    router, matchmaker = APIRouter(), Matchmaker(node)

    @router.get("/api/tables")
    async def directory(request: Request) -> Response:
        async def listing() -> Directory:
            gate.admit(request)
            tables: list[OpenTable] = [
                {"code": code, "rules": rules_view(rules), "names": [each.name for each in people]}
                for code, rules, people, _ in await matchmaker.lobbies()
            ]
            return {"protocol": FIRST_PROTOCOL, "tables": tables}

        return await answer(listing)

    @router.post("/api/tables")
    async def create(request: Request) -> Response:
        async def ticket() -> Ticket:
            asked, seeker = await _read_request(node, gate, request, CreateRequest)
            return await matchmaker.create(seeker, asked["options"])

        return await answer(ticket)

    @router.post("/api/quick-match")
    async def quick_match(request: Request) -> Response:
        async def ticket() -> Ticket:
            _, seeker = await _read_request(node, gate, request, QuickRequest)
            return await matchmaker.quick_match(seeker)

        return await answer(ticket)

    @router.post("/api/play")
    async def play(request: Request) -> Response:
        async def ticket() -> Ticket:
            asked, seeker = await _read_request(node, gate, request, PlayRequest)
            return await matchmaker.play(seeker, asked.get("code"))

        return await answer(ticket)

    @router.get("/api/online")
    async def online(request: Request) -> Response:
        async def count() -> Online:
            gate.admit(request)
            return await matchmaker.online()

        return await answer(count)

    return router


async def read_body(request: Request, shape: type[Body]) -> Body:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.FRAME_BYTES:
            raise RefusedError("refused-too-large")
    return read(shape, decode(body))


async def _read_request(
    node: Node, gate: Gate, request: Request, shape: type[T]
) -> tuple[T, Seeker]:
    allowance = gate.admit(request)
    asked = await read_body(request, shape)
    rules = Rules.parse(asked["rules"])
    require_protocol(asked["protocol"], rules)
    if not allowance.new_tables.take(time.monotonic()):
        raise RefusedError("refused-too-many-tables")
    if profile := await node.players.admit(asked.get("secret")):
        name = profile.called(asked["name"], time.time())
        return asked, Seeker(rules, name, profile.identity)
    return asked, Seeker(rules, asked["name"])


async def answer(work: Callable[[], Awaitable[object]]) -> Response:
    detail = {}
    try:
        return JSONResponse(await work(), headers={"Cache-Control": "no-store"})
    except RefusedError as error:
        refused = error
    except RulesError as error:
        refused, detail = RefusedError("refused-rules"), {"detail": str(error)}
    except StorageError:
        refused = RefusedError("refused-unavailable")
    except ClientDisconnect:
        refused = RefusedError("refused-malformed")
    code = refused.reason.code
    metrics.REFUSALS.labels(code).inc()
    return JSONResponse({**refused.message(None), **detail}, STATUSES.get(code, 400))
