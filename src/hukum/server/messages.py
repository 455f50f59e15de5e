"""What a friends' table adds to the table's own messages. See docs/protocol.md.

The client's types are generated from this module.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from hukum.game import Card, Move
from hukum.server.fields import CODE_LENGTH as CODE_LENGTH
from hukum.server.fields import (
    BotLevel,
    Bytes32,
    CommandId,
    ProfileSecret,
    SeatNumber,
    TableCode,
    TurnSeconds,
)
from hukum.table.messages import Command, HostMessage, PlayView, RulesView

DEFAULT_TURN_SECONDS = 30

HOLD_UP_SECONDS = 45
"""How long a person may keep a table waiting before the others can call in a stand-in."""

MAX_TEXT_LENGTH = 200
"""Of a line of free text, in code points."""

CLOSE_FOR_GOOD = 4000
"""The socket's close code when connecting again would only get the same refusal."""

Saying: TypeAlias = Literal[
    "hello",
    "good-luck",
    "well-played",
    "thanks",
    "oops",
    "your-turn",
    "one-moment",
    "good-game",
    "thumbs-up",
    "laugh",
    "wow",
    "cry",
    "think",
    "namaste",
]


TableKind: TypeAlias = Literal["private", "open", "event"]


class TableOptions(TypedDict):
    level: BotLevel
    """Of the bots that fill empty seats and stand in for people."""
    hints: bool
    turn_seconds: TurnSeconds | None
    listed: bool


# Over HTTP.


class CreateRequest(TypedDict):
    protocol: int
    rules: str
    name: str
    options: TableOptions
    secret: NotRequired[ProfileSecret | None]


class QuickRequest(TypedDict):
    protocol: int
    rules: str
    name: str
    secret: NotRequired[ProfileSecret | None]


class PlayRequest(QuickRequest):
    code: NotRequired[TableCode | None]
    """The table that the sender was last at."""


class OpenGame(TypedDict):
    rules: str
    """The name of a preset."""
    people: int
    """At the open tables with these rules that have a seat free."""


class Online(TypedDict):
    people: int
    """At all tables, on all nodes."""
    open: list[OpenGame]


class Ticket(TypedDict):
    code: str
    token: str


class OpenTable(TypedDict):
    code: str
    rules: RulesView
    names: list[str]


class Directory(TypedDict):
    protocol: int
    """The oldest that the server speaks."""
    tables: list[OpenTable]


# From a client, over the socket.


class Hello(TypedDict):
    """The first message. A browser that has no token for this table is given one."""

    type: Literal["hello"]
    protocol: int
    code: TableCode
    token: Bytes32 | None
    secret: NotRequired[ProfileSecret | None]
    """Of the profile that any seat it takes is to count for."""


class Ping(TypedDict):
    type: Literal["ping"]


class SayCommand(TypedDict):
    type: Literal["say"]
    id: CommandId
    saying: Saying


class WriteCommand(TypedDict):
    """Free text, for any table but an open one."""

    type: Literal["write"]
    id: CommandId
    text: str


class SitCommand(TypedDict):
    """Take an empty seat before the match, or change the name on one's own."""

    type: Literal["sit"]
    id: CommandId
    name: str


class ShuffleCommand(TypedDict):
    """This seat's randomness for the match that the server has committed to."""

    type: Literal["shuffle"]
    id: CommandId
    commitment: str
    randomness: Bytes32


class SwapCommand(TypedDict):
    type: Literal["swap"]
    id: CommandId
    seat: SeatNumber
    other: SeatNumber


class RemoveCommand(TypedDict):
    type: Literal["remove"]
    id: CommandId
    seat: SeatNumber


class StandInCommand(TypedDict):
    """Have a bot play for the person in `seat`, who holds the table up, until they are back."""

    type: Literal["stand-in"]
    id: CommandId
    seat: SeatNumber


class ConfigureCommand(TypedDict):
    type: Literal["configure"]
    id: CommandId
    options: TableOptions


class RulesCommand(TypedDict):
    """Play another game, or by other house rules. The server commits to new secrets."""

    type: Literal["rules"]
    id: CommandId
    rules: str


class AskCommand(TypedDict):
    """A watcher asks the host for a bot's seat."""

    type: Literal["ask"]
    id: CommandId
    seat: SeatNumber
    name: str


class AnswerCommand(TypedDict):
    type: Literal["answer"]
    id: CommandId
    request: int
    agreed: bool


class ClaimCommand(TypedDict):
    """Move a seat to this browser, with the key from its private link."""

    type: Literal["claim"]
    id: CommandId
    key: Bytes32


class PlainCommand(TypedDict):
    """`back` takes one's seat back from the bot that stands in; `leave` gives it up.

    `rematch` asks for another match, or agrees to one. `start-without` starts it without those who
    have yet to answer. `withdraw` takes back an `ask`.
    """

    type: Literal["start", "start-without", "back", "leave", "rematch", "withdraw"]
    id: CommandId


RoomCommand: TypeAlias = (
    SitCommand
    | ShuffleCommand
    | SwapCommand
    | RemoveCommand
    | StandInCommand
    | ConfigureCommand
    | RulesCommand
    | AskCommand
    | AnswerCommand
    | ClaimCommand
    | PlainCommand
)

ClientMessage: TypeAlias = Hello | Ping | SayCommand | WriteCommand | RoomCommand | Command


# To a client.


class Welcome(TypedDict):
    type: Literal["welcome"]
    token: str
    move_key: str
    """For the private link. It works once, and a seat that needs another is welcomed again."""
    address: str | None
    """What links start with, where the server knows better than the browser does."""
    now: float


class Pong(TypedDict):
    type: Literal["pong"]
    now: float
    stalled: bool
    """The server cannot store moves just now."""


class PersonView(TypedDict):
    name: str
    present: bool
    covered: bool
    """A bot plays for them until they are back."""
    shuffled: bool
    profile: str | None
    """The public id of their profile."""
    face: str
    undecided: bool
    """They have yet to agree to the rematch, and lose the seat if it starts before they do."""
    late: bool
    """They took the seat after the match had begun."""


class TallyView(TypedDict):
    name: str
    bot: bool
    seat: int | None
    """Where they sit now, if they are a person and still here."""
    played: int
    won: int


class SeatRequest(TypedDict):
    request: int
    seat: int
    name: str
    yours: bool


class RoomView(TypedDict):
    """Who is at the table and on what terms. It is sent before any update that it bears on."""

    type: Literal["room"]
    version: int
    code: str
    kind: TableKind
    event: str | None
    """The id of the event that the table belongs to."""
    seat: int | None
    host: int | None
    rules: RulesView
    options: TableOptions
    people: list[PersonView | None]
    requests: list[SeatRequest]
    removed: bool
    """The host has removed this reader, who cannot have a seat again."""
    matches: int
    """How many the `tally` counts."""
    tally: list[TallyView]
    match: str
    """The id of the match being played, or about to be."""
    started: bool
    paused: bool
    starts_at: float | None
    own_bot: str | None
    """The name of the server owner's bot, which takes the first empty seat."""
    commitment: str
    randomness: list[str | None]
    """By seat. Until the match starts, each person sees only their own."""


class AttemptProof(TypedDict):
    redeals: int
    hands: list[list[Card]]
    bids: list[Move | None]
    """A blind nil is "blind"."""


class DealProof(AttemptProof):
    link: str
    passes: list[PlayView]
    """Each card passed, with its giver."""
    thrown: list[AttemptProof]


class Proof(TypedDict):
    """All that is needed to deal the finished deals again. See docs/friends.md."""

    type: Literal["proof"]
    match: str
    commitment: str
    randomness: list[str | None]
    dealer: int
    deals: list[DealProof]


class Finished(TypedDict):
    """For each person who finished a match: its record as JSON, to keep."""

    type: Literal["finished"]
    match: str
    seat: int
    record: str


class RecordSoFar(TypedDict):
    """The record of the finished deals, for which an empty `record` elsewhere stands."""

    type: Literal["record"]
    record: dict[str, object]


class Said(TypedDict):
    type: Literal["said"]
    seat: int
    saying: Saying


class Wrote(TypedDict):
    type: Literal["wrote"]
    seat: int
    text: str


ServerMessage: TypeAlias = (
    Welcome | Pong | RoomView | Proof | RecordSoFar | Finished | Said | Wrote | HostMessage
)


class Patch(TypedDict):
    """How a message differs from the last of its type on this socket."""

    type: Literal["patch"]
    of: str
    changes: dict[str, object]


Frame: TypeAlias = ServerMessage | Patch
