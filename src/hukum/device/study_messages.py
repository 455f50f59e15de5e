"""What the page asks of `Studies`, and what they find. The client's types are made from this."""

from typing import Literal, TypeAlias, TypedDict

from hukum.coach import Grade
from hukum.device.messages import Rejection
from hukum.game import Card, Move
from hukum.table.messages import Phase, RulesView, SeatView, Standing, Text, TrickView


class ReviewRequest(TypedDict):
    """Review one finished deal, or with none named, all of them."""

    op: Literal["review"]
    id: str
    record: str
    seat: int
    deal: int | None


class RivalRequest(TypedDict):
    """Have `expert` play a deal from this seat, against the same bots."""

    op: Literal["rival"]
    id: str
    record: str
    seat: int
    deal: int


class ExplainRequest(TypedDict):
    """Grade one move of a finished deal, whoever made it, with the reason in full."""

    op: Literal["explain"]
    id: str
    record: str
    deal: int
    move: int


class StepRequest(TypedDict):
    op: Literal["step"]
    id: str


StudyRequest: TypeAlias = ReviewRequest | RivalRequest | ExplainRequest | StepRequest


class Result(TypedDict):
    bid: int
    won: int
    points: float
    bags: int
    charged: float
    """The points, with each bag charged its share of the penalty."""


class MoveOutline(TypedDict):
    """A move, the hands and legal moves just before it, and the table just after it."""

    seat: int
    move: Move
    phase: Phase
    trick_number: int
    """From 1, and 0 before the play."""
    hands: list[list[Card]]
    legal: list[Move]
    seats: list[SeatView] | None
    """None in mid-trick, when they have not changed."""
    trick: TrickView
    """With no winner until it is full."""


class DealOutline(TypedDict):
    number: int
    dealer: int
    thrown: list[list[int]]
    """The calls of each attempt that was thrown in."""
    moves: list[MoveOutline]
    result: Result


class Seated(TypedDict):
    name: str
    bot: str | None


class Outline(TypedDict):
    type: Literal["outline"]
    rules: RulesView
    seat: int
    seats: list[Seated]
    sides: list[list[int]]
    deals: list[DealOutline]
    standings: list[Standing]
    over: bool
    """The standings are those after the last of these deals, which may have ended the match."""
    decisions: int
    """How many moves will be graded: the seat's, less any that somebody else made for it."""


class Prospects(TypedDict):
    type: Literal["prospects"]
    deal: int
    chances: list[list[float]]
    """Each seat's chance of the match, before the bids, after them, and after each trick."""
    usual: float


class Graded(TypedDict):
    type: Literal["graded"]
    deal: int
    move: int
    played: Move
    best: Move
    grade: Grade
    loss: float
    """For ranking; `cost` says it in words."""
    cost: Text | None
    reason: Text


class Rivalry(TypedDict):
    type: Literal["rivalry"]
    own: Result
    expert: Result


Finding: TypeAlias = Outline | Prospects | Graded | Rivalry


class StudyStep(TypedDict):
    type: Literal["step"]
    finding: Finding | None
    done: bool


StudyReply: TypeAlias = StudyStep | Rejection
