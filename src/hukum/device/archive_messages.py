"""What the page asks of `Archive`. The client's types are made from this."""

from typing import Literal, TypeAlias, TypedDict

from hukum.device.grader_messages import GraderReply, GraderRequest
from hukum.device.messages import Rejection
from hukum.game.sheet import TRICKS_FOR, Call
from hukum.game.sheet_csv import MAX_BYTES
from hukum.table.messages import RulesView, SheetRow, Standing, Text

MAX_CSV_BYTES = MAX_BYTES
MIN_PLAYERS, MAX_PLAYERS = min(TRICKS_FOR), max(TRICKS_FOR)


class SheetDeal(TypedDict):
    """By seat, or for partners by side."""

    calls: list[Call]
    won: list[int]


class WrittenDeal(TypedDict):
    """From a file that had only the scores. By side, with the bags held after it."""

    points: list[float]
    bags: list[int]


class SheetContents(TypedDict):
    players: list[str]
    dealer: int
    """Of the first deal."""
    deals: list[SheetDeal | WrittenDeal]
    calls: list[Call] | None
    """Of the deal being played, once they are in."""


class TallyRequest(TypedDict):
    """Total a score sheet, and write it as CSV."""

    op: Literal["tally"]
    rules: str
    sheet: SheetContents


class CallsRequest(TypedDict):
    """Say whether the sheet's `calls` stand, in a deal already thrown in so many times."""

    op: Literal["calls"]
    rules: str
    sheet: SheetContents
    deal: int
    thrown: int


class CsvRequest(TypedDict):
    op: Literal["csv"]
    rules: str
    data: str
    """The file, a character to a byte."""
    overrule: bool
    """Whether these rules hold even if the file states others."""


class SummaryRequest(TypedDict):
    """Check a record or a save, and sum it up from one seat."""

    op: Literal["summary"]
    record: str
    seat: int


class CourseRequest(TypedDict):
    """List what has happened in a record or a save, so that two copies can be compared."""

    op: Literal["course"]
    record: str


SumRequest: TypeAlias = TallyRequest | CallsRequest | CsvRequest | SummaryRequest | CourseRequest
ArchiveRequest: TypeAlias = SumRequest | GraderRequest


class Tallied(TypedDict):
    type: Literal["tallied"]
    rules: RulesView
    sheet: list[SheetRow]
    standings: list[Standing]
    remark: Text | None
    over: bool
    tricks: int
    calls: list[list[Call]]
    """What each seat may call, lowest first."""
    next_calls: list[list[Call]]
    """The same for the next deal, in which the scores decide who may go blind."""
    side_calls: list[Call]
    """What a side may bid as one. Empty where each player must bid apart."""
    csv: str


class Called(TypedDict):
    type: Literal["called"]
    thrown_in: Text | None
    """Why the deal must be dealt again."""


class SheetRead(TypedDict):
    type: Literal["read"]
    rules: RulesView
    sheet: SheetContents


class SheetFault(TypedDict):
    type: Literal["fault"]
    reason: Text
    because: Text | None
    allowed_by: RulesView | None


class Summary(TypedDict):
    """The counts are over the finished deals."""

    type: Literal["summary"]
    preset: str
    opponents: str
    """The bots' level, or `friends`."""
    names: list[str]
    """Of the other people."""
    practice: str | None
    """`again`, `daily`, `joined` after the start, `stand-in` if a bot made most of the player's
    moves, or `watched` if a bot had this seat."""
    stand_in_moves: int
    over: bool
    place: int
    tied: bool
    sides: int
    total: float
    hints: int
    undos: int
    deals: int
    made: int
    missed: int
    under: int
    """Bids made with two or more tricks to spare."""
    nils: int
    nils_made: int
    bags: int
    penalties: int
    spades: list[int]
    honours: list[int]
    """How many of each, as printed, every hand held. Empty where weak hands are dealt again."""
    jokers: bool


class Course(TypedDict):
    type: Literal["course"]
    steps: list[str]


ArchiveReply: TypeAlias = (
    Tallied | Called | SheetRead | SheetFault | Summary | Course | GraderReply | Rejection
)
