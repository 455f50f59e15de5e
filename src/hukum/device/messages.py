"""What the page asks of the worker, and gets back. The client's types are generated from this."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from hukum.game import Move
from hukum.game.house_rules import Game
from hukum.table.messages import Command, HostMessage, Update

Service: TypeAlias = Literal["table", "exercise", "study", "archive"]
Desk: TypeAlias = Service
"""Its earlier name."""


class NewRequest(TypedDict):
    op: Literal["new"]
    id: str
    rules: str
    name: str
    level: str
    seed: str
    """Fresh randomness. Like the time, it comes from outside."""


class Place(TypedDict):
    """The moment before a move of a record, from one seat. `deal` counts from 1, `move` from 0."""

    record: str
    seat: int
    deal: int
    move: int


class AgainRequest(TypedDict):
    """Play on from a place, with the same deals to come. Bots of `level` replace other people."""

    op: Literal["again"]
    id: str
    place: Place
    name: str
    level: str


class DailyRequest(TypedDict):
    op: Literal["daily"]
    id: str
    game: Game
    date: str
    name: str


class GuidedRequest(TypedDict):
    """With the player's own moves so far, the deal is taken up after them."""

    op: Literal["guided"]
    game: Game
    moves: NotRequired[list[Move]]


class ExerciseRequest(TypedDict):
    """With no answers given, any move that the coach grades as good is one."""

    op: Literal["exercise"]
    place: Place
    answers: list[Move]


class OpenRequest(TypedDict):
    op: Literal["open"]
    save: str
    seed: str
    """Fresh randomness, for the deals that the save has not reached."""


class At(TypedDict):
    """A table as the page has stored it. A lesson is never stored, so its requests name none."""

    table: str
    version: int


class CommandRequest(TypedDict):
    op: Literal["command"]
    at: NotRequired[At]
    command: Command
    warn: bool
    """Give the move back if it is a blunder."""
    early: NotRequired[bool]
    """A hint that is not ready comes without reasons, until asked for again."""


class BotRequest(TypedDict):
    """Make the one bot move that is awaited, with the small search if the device is slow."""

    op: Literal["bot"]
    at: NotRequired[At]
    small: bool


class PrepareRequest(TypedDict):
    """Work out the hint's move ahead of time. Nothing is told, and no help is marked."""

    op: Literal["prepare"]
    at: NotRequired[At]


StartRequest: TypeAlias = NewRequest | AgainRequest | DailyRequest
LessonRequest: TypeAlias = GuidedRequest | ExerciseRequest
PlayRequest: TypeAlias = OpenRequest | CommandRequest | BotRequest | PrepareRequest
DeviceRequest: TypeAlias = StartRequest | LessonRequest | PlayRequest


class Practice(TypedDict):
    """Where a table's cards came from, if not from a fresh shuffle."""

    kind: Literal["again", "daily"]
    source: str
    """The id of the match played again, or the date."""
    first: list[float]
    """The points of each deal when it was first played."""


class Change(TypedDict):
    """What the page must store before it passes the messages on."""

    save: str
    record: str | None
    """Present once the match is over."""
    update: Update


class Outcome(TypedDict):
    type: Literal["outcome"]
    at: At
    """What the next request is to name, once any change has been stored."""
    change: Change | None
    messages: list[HostMessage]
    bot_to_move: bool
    practice: Practice | None


class Rejection(TypedDict):
    """The request could not be carried out, and has changed nothing."""

    type: Literal["rejection"]
    cause: str
    is_fault: NotRequired[bool]
    """The fault is the program's, and says nothing against the rules or the save that it got."""


class NotHeld(TypedDict):
    """Python does not hold that version of that table, so the page must open its save."""

    type: Literal["not-held"]


DeviceReply: TypeAlias = Outcome | Rejection | NotHeld
