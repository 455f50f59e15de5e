"""The worker's one entry point. Each desk keeps its own state, so none disturbs another."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from hukum.bots.levels import Engine
from hukum.device.messages import Desk, Rejection
from hukum.game import HukumError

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
        self._answerers: dict[Desk, Callable[[Any, float], object]] = {}
        self._open("table")

    def handle(self, desk: Desk, request: str, now: float) -> str:
        """The desk's reply to a request, or a `Rejection`. Both cross as JSON."""
        if desk not in self._answerers:
            self._open(desk)
        try:
            return json.dumps(self._answerers[desk](json.loads(request), now))
        except HukumError as error:
            return json.dumps(Rejection(type="rejection", cause=str(error)))
        except Exception as error:
            # A fault in a sum or a study, which may be running unasked, must not end the match.
            if desk == "table":
                raise
            return json.dumps(Rejection(type="rejection", cause=repr(error)))

    def _open(self, desk: Desk) -> None:
        module, name = DESKS[desk]
        self._answerers[desk] = getattr(import_module(module), name)(self._engine).answer
