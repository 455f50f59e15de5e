"""`hukum` and `hukum serve`."""

import errno
import gc
import io
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from hukum.game import HukumError, View

HOST = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# A browser keeps saved matches per port, so a busy port is reported, never silently changed.
DEFAULT_PORT = 8452
BOT_SECONDS = 10


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def _setting(name: str, help: str, **more: Any) -> Any:
    variable = "HUKUM_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=help, **more)


PORT_HELP = "Port to listen on; 0 for any."
DATA_HELP = "Folder for the tables' database; else your own data folder."
LAN_HELP = "Let phones on this network join, and show them where."

Port = Annotated[int, _setting("port", PORT_HELP, min=0, max=65535)]
Data = Annotated[Path | None, _setting("data", DATA_HELP)]
Database = Annotated[
    str | None, _setting("database", "postgresql://… in place of SQLite in the data folder.")
]
Lan = Annotated[bool, _setting("lan", LAN_HELP)]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hukum {version('hukum')}")
        raise typer.Exit


Version = Annotated[
    bool,
    typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True),
]


def open_game(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(help=PORT_HELP)] = None,
    data: Annotated[Path | None, typer.Option(help=DATA_HELP)] = None,
    lan: Annotated[bool, typer.Option("--lan", help=LAN_HELP)] = False,
    version: Version = False,
) -> None:
    """Play Callbreak and Spades. With no command, serves the game and opens it in the browser."""
    # Kubernetes sets this for a service named hukum. It says where others reach the service.
    if os.environ.get("HUKUM_PORT", "").startswith("tcp://"):
        del os.environ["HUKUM_PORT"]
    values = {"--port": port, "--data": data}
    flags = [f"{flag}={value}" for flag, value in values.items() if value is not None]
    flags += ["--lan"] if lan else []
    if (command := context.invoked_subcommand) is None:
        _alone(flags, standalone_mode=False)
    elif flags:
        flag = flags[0].partition("=")[0]
        raise HukumError(f"put {flag} after the command: hukum {command} {flag}")


# The options above are read before every command, so their variables are read only here.
_alone = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@_alone.command()
def _serve_alone(
    context: typer.Context, port: Port = DEFAULT_PORT, data: Data = None, lan: Lan = False
) -> None:
    serve(context, port, data, lan, log_level=LogLevel.WARNING)


def serve(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    data: Data = None,
    lan: Lan = False,
    host: Annotated[
        str | None, _setting("host", f"Address to listen on; else {HOST}, or all with --lan.")
    ] = None,
    public_url: Annotated[
        str | None, _setting("public-url", "The address in links: https://cards.example.")
    ] = None,
    database: Database = None,
    bus: Annotated[str | None, _setting("bus", "redis://… to run several nodes.")] = None,
    trusted_proxies: Annotated[
        str, _setting("trusted-proxies", "Addresses or networks whose X-Forwarded-For is believed.")
    ] = "127.0.0.1,::1",
    away_seconds: Annotated[
        float, _setting("away-seconds", "Absence before a bot stands in.", min=0.1, max=86400)
    ] = 30,
    quick_match_seconds: Annotated[
        float,
        _setting("quick-match-seconds", "A stranger's wait in an open lobby.", min=0, max=600),
    ] = 15,
    bot: Annotated[
        str | None, _setting("bot", "MODULE:FUNCTION, to take the first empty seat at each table.")
    ] = None,
    log_level: Annotated[LogLevel, _setting("log-level", "The least to log.")] = LogLevel.INFO,
    database_seconds: Annotated[
        float,
        _setting(
            "database-seconds", "Wait for the database or the bus to answer.", min=0.1, max=600
        ),
    ] = 5,
    request_seconds: Annotated[
        float,
        _setting("request-seconds", "Wait for an HTTP request to arrive whole.", min=0.1, max=600),
    ] = 15,
) -> None:
    """Serve the game and friends' tables, without opening the browser."""
    host = host or (EVERY_INTERFACE if lan else HOST)
    listener = _listen(host, port)
    port = listener.getsockname()[1]

    # At the usual threshold, a tenth of the start would go on looking for garbage among imports.
    gc.set_threshold(50_000)
    from hukum.server import app, logs, network, node, room, run, settings, storage
    from hukum.table.seats import tidy_name

    nearby = [_url(each, port) for each in _nearby(host)] if lan else []
    address = network.read_public_url(public_url) if public_url else next(iter(nearby), None)
    database = database or storage.sqlite_url(data)
    patience = room.Patience(away_seconds, quick_match_seconds)
    logs.log_to_stderr(log_level)
    own_bot = settings.OwnBot(tidy_name(bot), _own_player(bot)) if bot else None
    setup = settings.Settings(database, patience, bus, address, own_bot, database_seconds)
    application = app.create_app(node.Node(setup))

    here = _url(HOST if host == EVERY_INTERFACE else host, port) + "/"
    print(f"Hukum is at {here} (Ctrl-C stops it)", flush=True)
    if bot:
        print(f"To play {bot}, open {here}#/friends and press Create table, then Start", flush=True)
    if lan and address:
        _invite(address, [each for each in nearby if each != address])
    if context.parent is None:  # plain `hukum`
        # Opening may not return until the browser closes.
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    run.run(application, listener, trusted_proxies, request_seconds)


def _own_player(description: str) -> Callable[[View], int | str]:
    from hukum.arena.players import FaultError, make_player

    player = make_player(description, BOT_SECONDS)

    def move(view: View) -> int | str:
        try:
            return player.move(view)
        except FaultError:
            player.close()
            raise

    return move


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _nearby(host: str) -> list[str]:
    from hukum.server.network import lan_addresses

    addresses = lan_addresses() if host == EVERY_INTERFACE else [host]
    if not addresses:
        raise HukumError("--lan found no network: join a Wi-Fi or start a hotspot, then try again")
    return addresses


def _invite(address: str, others: list[str]) -> None:
    import segno

    print(f"Friends on this network open {address}/ or scan this:")
    code = segno.make_qr(address + "/")
    if sys.stdout.encoding.lower() == "utf-8":
        # Half blocks make it fit any window. They draw the light parts, whatever the theme.
        code.terminal(picture := io.StringIO(), compact=True)
        for line in picture.getvalue().splitlines():
            typer.secho(line, fg="bright_white", bg="black")
    else:
        code.terminal()
    if others:
        print(f"If they cannot reach it, add --public-url with one of: {', '.join(others)}")
    sys.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or -1
        other = f"choose another with --port {port + 1 if 1024 <= port < 65535 else DEFAULT_PORT}"
        if number == errno.EADDRINUSE:
            raise HukumError(
                f"port {port} is already in use. If Hukum is running there, "
                f"open http://{HOST}:{port}/; otherwise {other}"
            ) from None
        if number == errno.EADDRNOTAVAIL or number < 0:
            raise HukumError(f"--host {host} is not an address of this computer") from None
        raise HukumError(f"cannot listen on port {port} ({os.strerror(number)}): {other}") from None
