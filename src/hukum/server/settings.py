"""How a node is set up. docs/hosting.md gives the flag and the variable for each."""

from dataclasses import dataclass

from hukum.server.room import Patience


@dataclass(frozen=True, slots=True)
class Settings:
    database: str
    patience: Patience
    bus: str | None = None
    address: str | None = None
    """What links start with, such as `https://cards.example`, with no slash at the end."""
