"""Long work on a record, done a step at a time so that a move never waits behind it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from hukum.bots.levels import Engine
from hukum.coach import again, review
from hukum.device.practice import SEAT, levels_from, read_json
from hukum.device.study_messages import (
    DealOutline,
    ExplainRequest,
    Finding,
    Graded,
    MoveOutline,
    Outline,
    Result,
    ReviewRequest,
    RivalRequest,
    StudyReply,
    StudyRequest,
)
from hukum.game import Deal, HukumError, Match, Phase, RecordError
from hukum.game.board import check_seat
from hukum.game.record import from_record, json_number
from hukum.table import Player
from hukum.table.coaching import cost_of
from hukum.table.messages import text
from hukum.table.saves import own_moves, players_of
from hukum.table.views import rules_view, seat_views, standings, trick_view

MOST_AT_ONCE = 8
"""A page drops a study without saying so. Beyond this many, the oldest is forgotten."""


class Studies:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._running: dict[str, Iterator[Finding | None]] = {}

    def answer(self, request: StudyRequest, now: float) -> StudyReply:
        if request["op"] == "review":
            study: Iterator[Finding | None] = self._review(request)
        elif request["op"] == "rival":
            study = self._rival(request)
        elif request["op"] == "explain":
            study = self._explain(request)
        elif request["id"] in self._running:
            study = self._running.pop(request["id"])
        else:
            raise HukumError("that study is no longer running")
        for finding in study:
            kept = list(self._running.items())[1 - MOST_AT_ONCE :]
            self._running = dict([*kept, (request["id"], study)])
            return {"type": "step", "finding": finding, "done": False}
        return {"type": "step", "finding": None, "done": True}

    def _review(self, request: ReviewRequest) -> Iterator[Finding]:
        (record, match), seat = _read(request["record"]), check_seat(request["seat"])
        # An unfinished deal is left out, since its player may be about to go back to it.
        numbers = [n for n in range(1, len(match.history) + 1) if request["deal"] in (None, n)]
        if not numbers:
            raise RecordError("there is no finished deal to review")
        is_own = own_moves(record, seat)
        decisions = sum(
            mover == seat and is_own(number, place)
            for number in numbers
            for place, (mover, _) in enumerate(match.history[number - 1].deal.log)
        )
        yield _outline(record, match, seat, numbers, decisions)
        for number in numbers:
            chances = review.win_chances(match, number, self._engine)
            yield {
                "type": "prospects",
                "deal": number,
                "chances": [[round(chance, 3) for chance in point] for point in chances],
                "usual": review.usual_points(match, number, seat, self._engine),
            }
        for number in numbers:
            for turn in review.turns(match, number, seat):
                if is_own(number, turn.view.board.move_count):
                    yield _graded(review.judge(turn, self._engine, in_full=False))

    def _explain(self, request: ExplainRequest) -> Iterator[Finding]:
        (_, match), place = _read(request["record"]), request["move"]
        number = _finished(match, request["deal"])
        earlier = match.rewound_to(number, place)
        seat, played = match.deals[number - 1].log[place]
        yield _graded(review.judge(review.Turn(earlier.view(seat), played), self._engine))

    def _rival(self, request: RivalRequest) -> Iterator[Finding | None]:
        (record, match), seat = _read(request["record"]), check_seat(request["seat"])
        number = _finished(match, request["deal"])
        levels = ["expert", *levels_from(record, seat, "strong")[1:]]
        theirs = again.from_seat(match, seat, number, 0)
        for theirs in again.played_by(theirs, levels, self._engine):  # noqa: B007, B020
            yield None
        yield {
            "type": "rivalry",
            "own": _result(match, number, seat),
            "expert": _result(theirs, number, SEAT),
        }


@lru_cache(maxsize=1)
def _read(record: str) -> tuple[dict[str, Any], Match]:
    """Kept, since every question about a move brings the whole record again."""
    data = read_json(record, "record")
    return data, from_record(data)


def _finished(match: Match, number: int) -> int:
    if not 1 <= number <= len(match.history):
        raise RecordError(f"deal {number} has not been finished")
    return number


def _result(match: Match, number: int, seat: int) -> Result:
    score = match.history[number - 1].score
    return {
        "bid": score.bids[seat],
        "won": score.won[seat],
        "points": json_number(score.points[seat]),
        "charged": match.rules.scoring.charged(score.lines[seat]),
        "bags": match.rules.scoring.bags_in(score.lines[seat]),
    }


def _outline(
    record: dict[str, Any], match: Match, seat: int, numbers: list[int], decisions: int
) -> Outline:
    players = players_of(record)

    def outline(number: int, deal: Deal) -> DealOutline:
        return {
            "number": number,
            "dealer": deal.board.dealer,
            "thrown": [[bid or 0 for bid in each.board.bids] for each in deal.thrown],
            "moves": list(_move_outlines(players, match.rewound_to(number, 0), deal)),
            "result": _result(match, number, seat),
        }

    return {
        "type": "outline",
        "rules": rules_view(match.rules),
        "seat": seat,
        "seats": [{"name": name, "bot": bot} for name, bot in players],
        "sides": list(map(list, match.rules.sides)),
        "deals": [outline(number, match.history[number - 1].deal) for number in numbers],
        "standings": standings(match.rules, match.history[numbers[-1] - 1].totals),
        "over": match.is_over and numbers[-1] == len(match.history),
        "decisions": decisions,
    }


def _move_outlines(players: list[Player], start: Match, deal: Deal) -> Iterator[MoveOutline]:
    before = start.deal
    for seat, move in deal.log:
        after, phase = before.play(move), before.board.phase
        board, finished = after.board, len(before.board.tricks)
        is_full = len(board.tricks) > finished
        yield {
            "seat": seat,
            "move": move,
            "phase": phase.value,
            "trick_number": finished + 1 if phase is Phase.PLAYING else 0,
            "hands": list(map(list, before.hands)),
            "legal": list(before.legal_moves()),
            "seats": None if board.trick.cards else seat_views(players, start, after),
            "trick": trick_view(board.tricks[-1])
            if is_full
            else trick_view(board.trick) | {"winner": None},
        }
        before = after


def _graded(decision: review.Decision) -> Graded:
    assessment = decision.assessment
    is_slip = decision.grade not in ("good", "forced")
    choice = assessment.of(decision.played) if assessment and is_slip else None
    cost = cost_of(assessment, choice) if assessment and choice else None
    return {
        "type": "graded",
        "deal": decision.deal,
        "move": decision.place,
        "played": decision.played,
        "best": decision.best,
        "grade": decision.grade,
        "loss": choice.cost if choice else 0,
        "cost": text(cost) if cost else None,
        "reason": text(decision.reason),
    }
