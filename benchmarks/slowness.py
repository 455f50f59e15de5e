"""A slow phone and a slow network, made on this machine."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

SLICE_SECONDS = 0.004


@contextmanager
def slowed_renderers(factor: int) -> Iterator[None]:
    """Lets the renderers of this process's browser run for one part in `factor` of the time.

    Chromium's own CPU throttling does not reach workers, so whole processes are paused instead.
    """
    done = threading.Event()
    renderers: list[psutil.Process] = []

    def find() -> None:
        found = []
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(child.cmdline()):
                    found.append(child)
        renderers[:] = found

    def watch() -> None:
        while not done.wait(0.25):
            find()

    def throttle() -> None:
        while not done.wait(SLICE_SECONDS):
            paused = list(renderers)
            for renderer in paused:
                with suppress(psutil.Error):
                    renderer.suspend()
            time.sleep(SLICE_SECONDS * (factor - 1))
            for renderer in paused:
                with suppress(psutil.Error):
                    renderer.resume()

    find()
    threads = [threading.Thread(target=work) for work in (watch, throttle) if factor > 1]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()


class SlowLink:
    """A relay on loopback. All its connections share one downlink, and each request is delayed."""

    def __init__(self, target_port: int, bits_per_second: float, round_trip: float) -> None:
        self._target = ("127.0.0.1", target_port)
        self._seconds_per_byte = 8 / bits_per_second
        self._round_trip = round_trip
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._lock = threading.Lock()
        self._free_at = 0.0
        self.port: int = self._listener.getsockname()[1]
        self.bytes_down = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(self._target)
            for ends in ((near, far, False), (far, near, True)):
                threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source: socket.socket, sink: socket.socket, down: bool) -> None:
        with suppress(OSError):
            while data := source.recv(8192):
                time.sleep(self._wait_for(len(data)) if down else self._round_trip)
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def _wait_for(self, size: int) -> float:
        with self._lock:
            now = time.monotonic()
            # A little credit makes up for sleeps that overrun.
            self._free_at = max(self._free_at, now - 0.005) + size * self._seconds_per_byte
            self.bytes_down += size
            return max(self._free_at - now, 0)
