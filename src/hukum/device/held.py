"""The tables that Python holds. Which version of one stands is for the page to say."""

from typing import NamedTuple

from hukum.device.messages import At, Practice
from hukum.game import HukumError
from hukum.table import Table

MOST_TABLES = 8
"""More than are in use at once. One that has been dropped is opened again from its save."""


class Held(NamedTuple):
    table: Table
    practice: Practice | None


class HeldTables:
    """For each table, the version that the page last named, and any change offered since.

    A change counts only once the page has stored it, and so names its version in a request.
    """

    def __init__(self) -> None:
        self._tables: dict[str, list[Held]] = {}
        """The one used last comes last."""

    def open(self, held: Held) -> None:
        """Hold this, and no other version of its table."""
        self._tables.pop(held.table.id, None)
        self._tables[held.table.id] = [held]
        if len(self._tables) > MOST_TABLES:
            del self._tables[next(iter(self._tables))]

    def offer(self, held: Held) -> None:
        self._tables[held.table.id][1:] = [held]

    def take(self, at: At | None) -> Held | None:
        """The version named, which from now on stands. With no name, the latest of all."""
        if at is not None:
            versions = self._tables.get(at["table"], [])
            found = next((held for held in versions if held.table.version == at["version"]), None)
        elif self._tables:
            found = next(reversed(self._tables.values()))[-1]
        else:
            raise HukumError("no match is open")
        if found:
            self.open(found)
        return found
