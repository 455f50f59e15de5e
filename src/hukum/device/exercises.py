"""Lessons and puzzles: tables that are never stored, and that answer back."""

from hukum.bots.levels import Engine
from hukum.coach import first_deal
from hukum.device.host import DeviceHost
from hukum.device.messages import DeviceRequest, NotHeld, Outcome
from hukum.device.practice import SEAT, match_at, open_table
from hukum.game import Move, PositionError
from hukum.table import Options, Step, Table
from hukum.table.coaching import plain_hint
from hukum.table.messages import MoveCommand, Verdict

LEVEL = "strong"


class ExerciseHost(DeviceHost):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._answers: list[Move] | None = None
        """Until one of these is played, or a move as good, every other move is given back."""
        self._taught: set[str] | None = None
        """In a guided deal, what the guide has said so far."""

    def answer(self, request: DeviceRequest, now: float) -> Outcome | NotHeld:
        if request["op"] == "guided":
            match, self._taught = first_deal.taken_up(request["game"], request.get("moves", ()))
            level, options, self._answers = first_deal.LEVEL, Options(), None
        elif request["op"] == "exercise":
            match, level, options = match_at(request["place"]), LEVEL, Options(hints=True)
            if match.turn != SEAT:
                raise PositionError("the exercise does not begin at its player's turn")
            self._answers, self._taught = request["answers"], None
        else:
            return super().answer(request, now)
        return self._begin(open_table("exercise", match, "", [level] * 4, options, now))

    def _judge(self, table: Table, command: MoveCommand, warn: bool) -> Verdict | None:
        if self._answers is None:
            return None
        verdict = self._verdict(table, command["id"], command["move"], held=False)
        if command["move"] in self._answers or verdict["choice"]["grade"] in ("good", "forced"):
            self._answers = None
        else:
            verdict["held"], verdict["why"] = True, []
        return verdict

    def _advance(self, step: Step) -> Outcome:
        outcome, match = super()._advance(step), step.table.match
        outcome["change"] = None
        if self._taught is not None and match.turn == SEAT:
            move, reason = first_deal.guide(match.view(SEAT), self._taught)
            self._taught.add(reason.code)
            outcome["messages"].append(plain_hint(match.view(SEAT), move, reason))
        return outcome
