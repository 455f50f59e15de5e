"""What the page asks of `Archive`. The client's types are made from this."""

from typing import Literal, TypeAlias, TypedDict

from hukum.device.messages import Rejection
from hukum.game.sheet_csv import MAX_BYTES
from hukum.table.messages import RulesView, SheetRow, Standing, Text

MAX_CSV_BYTES = MAX_BYTES


class SheetDeal(TypedDict):
    calls: list[int]
    won: list[int]


class TallyRequest(TypedDict):
    """Total a score sheet, and write it as CSV."""

    op: Literal["tally"]
    rules: str
    players: list[str]
    deals: list[SheetDeal]


class CsvRequest(TypedDict):
    op: Literal["csv"]
    rules: str
    data: str
    """The file, a character to a byte."""


class SummaryRequest(TypedDict):
    """Check a record or a save, and sum it up from one seat."""

    op: Literal["summary"]
    record: str
    seat: int


class CourseRequest(TypedDict):
    """List what has happened in a record or a save, so that two copies can be compared."""

    op: Literal["course"]
    record: str


ArchiveRequest: TypeAlias = TallyRequest | CsvRequest | SummaryRequest | CourseRequest


class Tallied(TypedDict):
    type: Literal["tallied"]
    rules: RulesView
    sheet: list[SheetRow]
    standings: list[Standing]
    remark: Text | None
    over: bool
    bids: list[int]
    csv: str


class SheetRead(TypedDict):
    type: Literal["read"]
    players: list[str]
    deals: list[SheetDeal]


class SheetFault(TypedDict):
    type: Literal["fault"]
    reason: Text


class Summary(TypedDict):
    """The counts are over the finished deals."""

    type: Literal["summary"]
    preset: str
    opponents: str
    """The bots' level, or `friends`."""
    names: list[str]
    """Of the other people."""
    practice: str | None
    """`again`, `daily`, `joined` after the start, or `watched` if a bot had this seat."""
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


ArchiveReply: TypeAlias = Tallied | SheetRead | SheetFault | Summary | Course | Rejection
