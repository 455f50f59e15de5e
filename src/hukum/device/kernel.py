"""The bots' kernel as the browser runs it: web/src/hosts/device/worker.ts holds the instance."""

from typing import Protocol

from hukum.bots.engine import Engine


class JsBytes(Protocol):
    """A Uint8Array, as Pyodide shows one to Python."""

    def to_bytes(self) -> bytes: ...

    def assign(self, data: bytes, /) -> None: ...


class JsBots(Protocol):
    def call(self, name: str, /, *arguments: int) -> int: ...

    def memory(self, address: int, size: int, /) -> JsBytes: ...

    def weights(self, game: str, /) -> JsBytes: ...


class BrowserKernel:
    def __init__(self, bots: JsBots) -> None:
        self._bots = bots

    def call(self, name: str, /, *arguments: int) -> int:
        return self._bots.call(name, *arguments)

    def read(self, address: int, size: int, /) -> bytes:
        return self._bots.memory(address, size).to_bytes()

    def write(self, address: int, data: bytes, /) -> None:
        self._bots.memory(address, len(data)).assign(data)


def browser_engine(bots: JsBots) -> Engine:
    return Engine(BrowserKernel(bots), lambda game: bots.weights(game).to_bytes())
