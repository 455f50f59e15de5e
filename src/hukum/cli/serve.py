"""`hukum` and `hukum serve`."""

import errno
import os
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from hukum.game import HukumError

HOST = "127.0.0.1"
# A browser keeps saved matches per port, so a busy port is reported, never silently changed.
DEFAULT_PORT = 8452

Port = Annotated[
    int, typer.Option(min=0, max=65535, envvar="HUKUM_PORT", help="Port to listen on; 0 for any.")
]
Data = Annotated[
    Path | None,
    typer.Option(envvar="HUKUM_DATA", help="Folder for the server's own data.", show_default=False),
]


def open_game(context: typer.Context, port: Port = DEFAULT_PORT) -> None:
    """Play Callbreak and Spades. With no command, serves the game and opens it in the browser."""
    if context.invoked_subcommand is None:
        _run(port, open_browser=True)


def serve(port: Port = DEFAULT_PORT, data: Data = None) -> None:
    """Serve the game on this computer, without opening the browser."""
    if data is not None:
        try:
            data.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise HukumError(f"cannot use {data} as the data folder: {error.strerror}") from None
    _run(port, open_browser=False)


def _run(port: int, open_browser: bool) -> None:
    listener = _listen(port)

    import uvicorn

    from hukum.server.app import create_app

    server = uvicorn.Server(uvicorn.Config(create_app(), log_level="warning"))
    address = f"http://{HOST}:{listener.getsockname()[1]}/"
    print(f"Hukum is at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:
        # Opening may not return until the browser closes.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run(sockets=[listener])


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        other = f"choose another with --port {port + 1 if 1024 <= port < 65535 else DEFAULT_PORT}"
        if error.errno == errno.EADDRINUSE:
            raise HukumError(
                f"port {port} is already in use. If Hukum is running there, "
                f"open http://{HOST}:{port}/; otherwise {other}"
            ) from None
        cause = os.strerror(error.errno or 0)
        raise HukumError(f"cannot listen on port {port} ({cause}): {other}") from None
