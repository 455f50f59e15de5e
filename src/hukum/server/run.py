"""Running the application under uvicorn."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from hukum.server import limits
from hukum.server.connections import GuardedLoop


def run(
    app: ASGIApp,
    listener: socket.socket,
    trusted_proxies: str,
    request_seconds: float = limits.REQUEST_SECONDS,
) -> None:
    """Serve until SIGINT or SIGTERM."""
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=trusted_proxies,
        timeout_graceful_shutdown=5,
        ws="websockets-sansio",
        ws_max_size=limits.FRAME_BYTES,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        # A hand compressed with names that others chose would show through the frames' sizes.
        ws_per_message_deflate=False,
    )
    allow_many_sockets()
    # The thread that commits needs the interpreter briefly and often. By default it would wait
    # 5 ms each time.
    sys.setswitchinterval(0.0005)
    # A collection stops every table, so it is made rarely, and spared all that was imported.
    gc.freeze()
    gc.set_threshold(10_000, 10, 20)
    # Once it has shut down, uvicorn raises the signal again. Being asked to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    loop = GuardedLoop()
    loop.request_seconds = request_seconds
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(uvicorn.Server(config).serve(sockets=[listener]))


def allow_many_sockets() -> int:
    """Raise the limit on open files, which is often 1,024, and return it."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
