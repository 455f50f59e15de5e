"""What the page asks of `Grader`. The client's types are made from this."""

from typing import Literal, TypeAlias, TypedDict

from hukum.coach import rating, skill

# The client is given what this module names.
Part: TypeAlias = skill.Part
Habit: TypeAlias = skill.Habit
Slip: TypeAlias = skill.Slip
DealGrade: TypeAlias = skill.DealGrade
PartRating: TypeAlias = rating.PartRating
CostliestHabit: TypeAlias = rating.CostliestHabit
Rating: TypeAlias = rating.Rating
GRADING, LOWEST_LEVEL = skill.GRADING, rating.LOWEST_LEVEL
RATED_DEALS, GRADED_DEALS, TREND_DEALS = rating.RATED_DEALS, rating.GRADED_DEALS, rating.TREND_DEALS


class GradeRequest(TypedDict):
    """Take one step in grading a finished deal, which counts from 1. Ask again for the next."""

    op: Literal["grade"]
    record: str
    seat: int
    deal: int


class RateRequest(TypedDict):
    """Rate a player on the latest of these deals, which are of one game and run from the oldest."""

    op: Literal["rate"]
    deals: list[DealGrade]


GraderRequest: TypeAlias = GradeRequest | RateRequest


class Grading(TypedDict):
    type: Literal["grading"]
    grade: DealGrade | None
    """None until the last step."""


class Rated(TypedDict):
    type: Literal["rated"]
    rating: Rating | None
    trend: list[float]
    unit: int
    """The game's points for a trick of contract."""


GraderReply: TypeAlias = Grading | Rated
