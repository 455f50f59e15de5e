"""Runs first whenever Pyodide starts, and keeps it from loading what Hukum never uses.

Pyodide imports an event loop and a package installer as it starts, and with them some eighty
modules. We only call plain functions, so each is given a stand-in with the names that the
start-up asks for. A new Pyodide that asks for more fails the build.
"""

import sys
from types import ModuleType


class Folder:
    """A `str` would not do: it reaches JavaScript as a string, which has no `__str__`."""

    def __str__(self) -> str:
        return "/lib"


def stand_in(name: str, **contents: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(contents)


stand_in(
    "asyncio",
    CancelledError=type("CancelledError", (BaseException,), {}),
    InvalidStateError=type("InvalidStateError", (Exception,), {}),
)
stand_in("pyodide")
stand_in("pyodide.code")
stand_in("pyodide.ffi")
stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=Folder(),
    DSO_DIR=Folder(),
    init_loaded_packages=lambda: None,
)
