"""The pages that hold the site's own address, and the preview of an invitation."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from html import escape
from mimetypes import guess_type
from pathlib import Path

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hukum.catalogue import message
from hukum.server.api import Gate
from hukum.server.events.service import Events
from hukum.server.node import Node
from hukum.server.storage import StorageError
from hukum.server.webroot import addressed_files, with_address
from hukum.table import RefusedError

PREVIEW_SECONDS = 1
"""An invitation's page waits no longer for the database, and then goes without its names."""
PREVIEW_TITLE = re.compile(r'(?<=property="og:title" content=")[^"]*')

Describe = Callable[[str], Awaitable[str]]


def page_routes(node: Node, events: Events, gate: Gate, webroot: Path) -> list[Route]:
    def text_of(path: Path, request: Request) -> str:
        return with_address(path, (node.settings.address or str(request.base_url)[:-1]) + "/")

    def page(path: Path, request: Request) -> Response:
        return _fresh(text_of(path, request), guess_type(path)[0], request)

    async def describe_table(code: str) -> str:
        async with node.room(code) as live:
            room = live.room
        host = None if room.host is None else room.people[room.host]
        return _title(room.rules.preset, host.name if host else "")

    async def describe_event(code: str) -> str:
        event = await events.load(code)
        organiser = next(each for each in event.entrants if each.number == event.organiser)
        return _title(event.rules.preset, organiser.name, event.plan["title"])

    async def invitation(describe: Describe, request: Request) -> Response:
        # From /t/CODE the client's files are a folder up.
        text = text_of(webroot / "index.html", request).replace('="./', '="../')
        with suppress(TimeoutError):
            # Shielded, since a room that is loading must not be left half done.
            looking = asyncio.shield(_guessed(describe, gate, request))
            if title := await asyncio.wait_for(looking, PREVIEW_SECONDS):
                text = PREVIEW_TITLE.sub(lambda _: escape(title), text)
        response = _fresh(text, "text/html", request)
        response.headers["X-Robots-Tag"] = "noindex"
        return response

    endpoints: dict[str, Callable[[Request], object]] = {
        "/": partial(page, webroot / "index.html"),
        "/t/{code}": partial(invitation, describe_table),
        "/e/{code}": partial(invitation, describe_event),
    }
    for path in addressed_files(webroot):
        endpoints["/" + path.relative_to(webroot).as_posix()] = partial(page, path)
    packing = [Middleware(GZipMiddleware)]
    return [Route(path, answer, middleware=packing) for path, answer in endpoints.items()]


async def _guessed(describe: Describe, gate: Gate, request: Request) -> str | None:
    """A wrong code counts as it does on a socket, and too many of them end all previews."""
    with suppress(RefusedError, StorageError):
        guesses, code = gate.admit(request).wrong_codes, request.path_params["code"]
        if guesses.is_empty(time.monotonic()) or not (code.isascii() and code.isalnum()):
            return None
        try:
            return await describe(code)
        except RefusedError:
            guesses.take(time.monotonic())
    return None


def _title(preset: str, host: str, event: str = "") -> str:
    game = message(f"preset-{preset}")
    title = message("invites", host=host, game=game) if host else game
    return f"{event} · {title}" if event else title


def _fresh(text: str, media_type: str | None, request: Request) -> Response:
    tag = f'W/"{sha256(text.encode()).hexdigest()[:32]}"'
    headers = {"Cache-Control": "no-cache", "ETag": tag}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(text, headers=headers, media_type=media_type)
