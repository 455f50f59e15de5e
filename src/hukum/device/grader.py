"""Grades deals one search at a time, so that a move never waits long behind it."""

from collections.abc import Callable, Generator
from functools import lru_cache

from hukum.bots.levels import Engine
from hukum.coach.rating import RATED_DEALS, rate, trend
from hukum.coach.scales import SCALES
from hukum.coach.skill import DealGrade, grade_deal
from hukum.device.grader_messages import GradeRequest, GraderReply, GraderRequest, Rated
from hukum.device.practice import read_json
from hukum.game import Match, RecordError, Rules
from hukum.game.board import check_seat
from hukum.game.record import from_record
from hukum.table.saves import marks_of, own_moves


class Grader:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._under_way: tuple[GradeRequest, Generator[None, None, DealGrade]] | None = None

    def answer(self, request: GraderRequest) -> GraderReply:
        if request["op"] == "rate":
            return _rated(request["deals"])
        under_way, self._under_way = self._under_way, None
        steps = under_way[1] if under_way and under_way[0] == request else self._begin(request)
        try:
            next(steps)
        except StopIteration as finished:
            return {"type": "grading", "grade": finished.value}
        self._under_way = request, steps
        return {"type": "grading", "grade": None}

    def _begin(self, request: GradeRequest) -> Generator[None, None, DealGrade]:
        seat, number = check_seat(request["seat"]), request["deal"]
        record, match = _read(request["record"])
        if not 1 <= number <= len(match.history):
            raise RecordError(f"the record has no finished deal {number}")
        yield
        marks = marks_of(record, seat)
        undone = {mark.move for mark in marks if (mark.kind, mark.deal) == ("undo", number)}
        counts = _unaided(record, seat)
        return (yield from grade_deal(match, number, seat, counts, undone, self._engine))


@lru_cache(maxsize=1)
def _read(text: str) -> tuple[object, Match]:
    record = read_json(text, "record")
    return record, from_record(record)


def _unaided(record: object, seat: int) -> Callable[[int, int], bool]:
    """Tells, by its deal and place, whether the player made a move alone."""
    is_own = own_moves(record, seat)
    helped = {(m.deal, m.move) for m in marks_of(record, seat) if m.kind == "hint"}
    return lambda deal, move: is_own(deal, move) and (deal, move) not in helped


def _rated(deals: list[DealGrade]) -> Rated:
    return {
        "type": "rated",
        "rating": rate(deals[-RATED_DEALS:], SCALES),
        "trend": trend(deals, SCALES),
        "unit": Rules.parse(deals[0]["scale"]).scoring.unit if deals else 1,
    }
