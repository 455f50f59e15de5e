"""What crosses the wire for an event. The client's types are generated from this module."""

from typing import Literal, TypeAlias, TypedDict

from hukum.server.fields import EVENT_CODE_LENGTH as EVENT_CODE_LENGTH
from hukum.server.fields import (
    BotLevel,
    CommandId,
    EventCode,
    ProfileSecret,
    TableCode,
    TurnSeconds,
)
from hukum.server.messages import Ping, Pong, WriteCommand
from hukum.table.messages import Ack, Refusal, RulesView

FEWEST_ENTRANTS = 4
MOST_ENTRANTS = 64
MOST_ROUNDS = 12
MOST_ROUND_DEALS = 10
EVENT_KEPT_DAYS = 30

EventPhase: TypeAlias = Literal["entering", "playing", "between", "over"]


class EventPlan(TypedDict):
    """All that the organiser decides before the start."""

    title: str
    rules: str
    rounds: int
    deals: int
    """Of each match. It takes the place of the rules' own length, target and floor."""
    final: bool
    level: BotLevel
    turn_seconds: TurnSeconds | None


# Over HTTP.


class CreateEventRequest(TypedDict):
    protocol: int
    secret: ProfileSecret
    name: str
    plays: bool
    plan: EventPlan


class CreatedEvent(TypedDict):
    code: str


class OwnEventsRequest(TypedDict):
    protocol: int
    secret: ProfileSecret


class EventSummary(TypedDict):
    code: str
    title: str
    rules: RulesView
    phase: EventPhase


class OwnEvents(TypedDict):
    events: list[EventSummary]


class EventResultsRequest(TypedDict):
    protocol: int
    event: EventCode
    secret: ProfileSecret | None


class EventResults(TypedDict):
    csv: str


# From a client, over the socket.


class EventHello(TypedDict):
    """The first message. Without a profile's secret, one can only look on."""

    type: Literal["hello"]
    protocol: int
    event: EventCode
    secret: ProfileSecret | None


class FollowCommand(TypedDict):
    """Someone at a table can do without the standings, and be told only what concerns them."""

    type: Literal["follow"]
    id: CommandId
    standings: bool


class EnterCommand(TypedDict):
    """Enter, come back after leaving, or change one's name."""

    type: Literal["enter"]
    id: CommandId
    name: str


class WithdrawCommand(TypedDict):
    type: Literal["withdraw"]
    id: CommandId


class EntrantCommand(TypedDict):
    """`pair` asks or agrees, `unpair` takes that back or declines; `remove` is the organiser's."""

    type: Literal["pair", "unpair", "remove"]
    id: CommandId
    entrant: int


class PlanCommand(TypedDict):
    type: Literal["plan"]
    id: CommandId
    plan: EventPlan


class AdmitCommand(TypedDict):
    type: Literal["admit"]
    id: CommandId
    newcomers: bool


class RoundCommand(TypedDict):
    """Each names the rounds begun so far, so that a repeat does nothing more."""

    type: Literal["next-round", "final", "end"]
    id: CommandId
    after: int


class HurryTableCommand(TypedDict):
    """Have bots finish the match at one table of this round."""

    type: Literal["hurry"]
    id: CommandId
    code: TableCode


EventCommand: TypeAlias = (
    EnterCommand | WithdrawCommand | EntrantCommand | PlanCommand | AdmitCommand | RoundCommand
)

EventClientMessage: TypeAlias = (
    EventHello | Ping | FollowCommand | WriteCommand | HurryTableCommand | EventCommand
)


# To a client.


class EventWelcome(TypedDict):
    type: Literal["welcome"]
    address: str | None


class StandingView(TypedDict):
    entrant: int
    profile: str | None
    name: str
    """Empty once the profile has been deleted."""
    rank: int
    points: float
    score: float
    rounds: list[float | None]
    """The points from each round but the final; None where there is no result."""
    final: float | None
    """The score in the final."""
    is_in: bool
    partner: int | None


class EventTableView(TypedDict):
    code: str
    seats: list[int | None]
    """Entrants; None is a bot."""
    is_over: bool


class OwnPlace(TypedDict):
    entrant: int
    name: str
    is_in: bool
    organises: bool
    table: str | None
    """Where they should be playing now."""
    asked: int | None
    """Whom they have asked to be their partner, or have as one."""
    asked_by: list[int]


class EventView(TypedDict):
    type: Literal["event"]
    version: int
    code: str
    plan: EventPlan
    rules: RulesView
    organiser: str
    phase: EventPhase
    round: int
    """How many have begun, the final among them."""
    is_final: bool
    admits: bool
    """The organiser lets newcomers in."""
    barred: str | None
    """The refusal that a newcomer would get."""
    standings: list[StandingView]
    tables: list[EventTableView]
    """Of the latest round."""
    you: OwnPlace | None


class EventTalk(TypedDict):
    type: Literal["talk"]
    profile: str
    name: str
    text: str


EventServerMessage: TypeAlias = EventWelcome | Pong | EventView | EventTalk | Ack | Refusal
