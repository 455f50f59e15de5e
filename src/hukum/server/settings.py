"""How a node is set up. docs/hosting.md gives the flag and the variable for each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hukum.game import View
from hukum.server.room import Patience
from hukum.server.storage import DEADLINE_SECONDS


class OwnBot(NamedTuple):
    name: str
    move: Callable[[View], int | str]
    """It may raise anything, and is called from one thread only."""


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    patience: Patience
    bus: str | None = None
    address: str | None = None
    """What links start with, such as `https://cards.example`, with no slash at the end."""
    own_bot: OwnBot | None = None
    database_seconds: float = DEADLINE_SECONDS
    """How long the database or the bus may take to answer. The node's other times follow it."""
