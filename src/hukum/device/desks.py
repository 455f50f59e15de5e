"""The worker's one entry point. Each desk keeps its own state, so none disturbs another."""

from collections.abc import Callable
from importlib import import_module

from hukum.bots.levels import Engine
from hukum.device.messages import Desk

# Each is imported when first asked for, so that a match does not wait for the others to load.
DESKS: dict[Desk, tuple[str, str]] = {
    "table": ("hukum.device.host", "DeviceHost"),
    "exercise": ("hukum.device.exercises", "ExerciseHost"),
    "study": ("hukum.device.studies", "Studies"),
    "archive": ("hukum.device.archive", "Archive"),
}


class Desks:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._handlers: dict[Desk, Callable[[str, float], str]] = {}
        self._open("table")

    def handle(self, desk: Desk, request: str, now: float) -> str:
        if desk not in self._handlers:
            self._open(desk)
        return self._handlers[desk](request, now)

    def _open(self, desk: Desk) -> None:
        module, name = DESKS[desk]
        self._handlers[desk] = getattr(import_module(module), name)(self._engine).handle
