"""What changes a room: a person's command, or a chore that a node does on its own."""

from __future__ import annotations

from dataclasses import dataclass, field
from hashlib import sha256
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, TypedDict

from hukum.game import Move
from hukum.server.messages import RoomCommand
from hukum.table.messages import Command, TableEvent

if TYPE_CHECKING:
    from hukum.server.room.state import Room


FORMAT = 2
"""Of stored rooms and actions. An action of an earlier format keeps the meaning that it had."""


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def move_key(token: str, link: int = 0) -> str:
    """The secret of the private link. It does not give away the token that it comes from."""
    return digest(f"move {link} {token}" if link else f"move {token}")


@dataclass(frozen=True, slots=True)
class Keys:
    """All that is kept of a browser's secrets: their hashes. One token is one browser."""

    token: str
    move: str = field(compare=False)
    link: int = field(default=0, compare=False)
    """How many private links the table had used when this one was made, so that none recurs."""

    @classmethod
    def of(cls, token: str, link: int = 0) -> Keys:
        return cls(digest(token), digest(move_key(token, link)), link)


@dataclass(frozen=True, slots=True)
class Identity:
    """What a table knows of a profile."""

    id: str
    """Public: it proves nothing."""
    face: str = ""


class SeatChore(TypedDict):
    """A person has come or gone, or has been gone or idle so long that a bot must stand in.

    With `unseat` an event's organiser gives the seat to a bot for good.
    """

    type: Literal["arrive", "depart", "cover", "unseat"]
    seat: int


class ModerationChore(TypedDict):
    """The operator has given the person in a seat this name, or with none has banned them."""

    type: Literal["moderate"]
    seat: int
    name: str | None


class PlayChore(TypedDict):
    """A bot's move, or with none its readiness for the next deal."""

    type: Literal["play"]
    seat: int
    move: Move | None


class RequestChore(TypedDict):
    """Whoever asked for a seat has waited long enough for the host, or has gone."""

    type: Literal["admit", "lapse"]
    request: int


class BeginChore(TypedDict):
    type: Literal["begin"]


class HurryChore(TypedDict):
    """An event's organiser has the bots finish the match for everybody, at once."""

    type: Literal["hurry"]


Chore: TypeAlias = SeatChore | ModerationChore | PlayChore | RequestChore | BeginChore | HurryChore


@dataclass(frozen=True, slots=True)
class Action:
    """It carries the time and any randomness, so that applying it again gives the same room."""

    what: Command | RoomCommand | Chore
    at: float
    node: str | None
    """The node that holds the socket it came on."""
    by: Keys | None = None
    """Whose command it is; a chore is nobody's."""
    root: str | None = None
    """For a command that may bring a new shuffle, the start of its hash chain."""
    waits_until: float | None = None
    """When somebody whom the server found this table for will have waited long enough."""
    profile: Identity | None = None
    """Of whoever sent the command, if they have one."""
    format: int = FORMAT

    @property
    def is_first_format(self) -> bool:
        return self.format == 1


class Change(NamedTuple):
    room: Room
    events: tuple[TableEvent, ...] = ()
