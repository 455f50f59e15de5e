"""What changes a room: a person's command, or a chore that a node does on its own."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, TypedDict

from hukum.game import Move
from hukum.server.messages import RoomCommand
from hukum.table.messages import Command, TableEvent

if TYPE_CHECKING:
    from hukum.server.room.state import Room


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def move_key(token: str) -> str:
    """The secret of the private link. It does not give away the token that it comes from."""
    return digest(f"move {token}")


class Keys(NamedTuple):
    """All that is kept of a browser's secrets: their hashes."""

    token: str
    move: str

    @classmethod
    def of(cls, token: str) -> Keys:
        return cls(digest(token), digest(move_key(token)))


class Identity(NamedTuple):
    """What a table knows of a profile."""

    id: str
    """Public: it proves nothing."""
    face: str = ""


class SeatChore(TypedDict):
    """A person has come or gone, or has been gone or idle so long that a bot must stand in."""

    type: Literal["arrive", "depart", "cover"]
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


class BeginChore(TypedDict):
    type: Literal["begin"]


Chore: TypeAlias = SeatChore | ModerationChore | PlayChore | BeginChore


class Action(NamedTuple):
    """It carries the time and any randomness, so that applying it again gives the same room."""

    what: Command | RoomCommand | Chore
    at: float
    node: str | None
    """The node that holds the socket it came on."""
    by: Keys | None = None
    """Whose command it is; a chore is nobody's."""
    root: str | None = None
    """For a rematch or a change of rules, the start of the new hash chain."""
    waits_until: float | None = None
    """For a seat that Quick match takes, when its person will have waited long enough."""
    profile: Identity | None = None
    """Of whoever sent the command, if they have one."""


class Change(NamedTuple):
    room: Room
    events: tuple[TableEvent, ...] = ()
