"""The worker's one entry point. Each service keeps its own state, so none disturbs another."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from hukum.bots.levels import Engine
from hukum.device.messages import Rejection, Service
from hukum.game import HukumError

# Each is imported when first asked for, so that a match does not wait for the others to load.
SERVICES: dict[Service, tuple[str, str]] = {
    "table": ("hukum.device.host", "DeviceHost"),
    "exercise": ("hukum.device.exercises", "ExerciseHost"),
    "study": ("hukum.device.studies", "Studies"),
    "archive": ("hukum.device.archive", "Archive"),
}


class Services:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._answerers: dict[Service, Callable[[Any, float], object]] = {}
        self._open("table")

    def handle(self, service: Service, request: str, now: float) -> str:
        """The reply to a request, or a `Rejection` if it fails in any way. Both cross as JSON."""
        try:
            if service not in self._answerers:
                self._open(service)
            return json.dumps(self._answerers[service](json.loads(request), now))
        except HukumError as error:
            return json.dumps(Rejection(type="rejection", cause=str(error)))
        except Exception as error:
            return json.dumps(Rejection(type="rejection", cause=repr(error), is_fault=True))

    def _open(self, service: Service) -> None:
        module, name = SERVICES[service]
        self._answerers[service] = getattr(import_module(module), name)(self._engine).answer
