"""The web application."""

from pathlib import Path

from fastapi import FastAPI, Response, WebSocket
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hukum.server.api import Gate, api_routes
from hukum.server.events.routes import event_routes
from hukum.server.events.service import Events
from hukum.server.node import Node
from hukum.server.pages import page_routes
from hukum.server.players.routes import player_routes
from hukum.server.sockets import Client
from hukum.server.webroot import WEBROOT, ClientFiles

SECURITY_HEADERS = {
    # Pyodide hangs in silence without 'wasm-unsafe-eval', or without blob:, which is how it is
    # handed its files.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
        "connect-src 'self' blob:; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SECURITY_HEADERS)
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


def create_app(node: Node, webroot: Path = WEBROOT) -> FastAPI:
    events = Events(node)
    # The API pages would load their scripts from a CDN.
    app = FastAPI(title="Hukum", openapi_url=None, lifespan=lambda _: events.running())
    app.add_middleware(SecurityHeaders)
    gate = Gate(node.settings.address)

    async def serve_socket(socket: WebSocket) -> None:
        await Client(socket, node, gate).serve()

    app.router.add_websocket_route("/api/socket", serve_socket)
    app.include_router(api_routes(node, gate))
    app.include_router(player_routes(node, gate))
    app.include_router(event_routes(node, events, gate))

    @app.api_route("/health", methods=["GET", "HEAD"])
    async def health() -> Response:
        node.is_monitored = True
        if not node.database_is_up:
            return JSONResponse({"status": "no database"}, 503)
        # Without its bus a node is slower, but still right.
        return JSONResponse({"status": "no bus" if node.bus and not node.bus.is_up else "ok"})

    @app.get("/metrics")
    async def report() -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    app.router.routes += page_routes(node, events, gate, webroot)
    app.mount("/", ClientFiles(webroot))
    return app
