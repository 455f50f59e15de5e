"""Sums for the scorekeeper and the history. Only its grader keeps anything meanwhile."""

from hukum.bots.levels import Engine
from hukum.device.archive_messages import ArchiveReply, ArchiveRequest, SumRequest
from hukum.device.grader import Grader
from hukum.device.practice import read_json
from hukum.device.scorekeeper import judge_calls, read_file, tally
from hukum.device.summary import course, summarise
from hukum.game.sheet import SheetError
from hukum.table.messages import text
from hukum.table.views import rules_view


class Archive:
    def __init__(self, engine: Engine) -> None:
        self._grader = Grader(engine)

    def answer(self, request: ArchiveRequest, now: float) -> ArchiveReply:
        if request["op"] == "grade" or request["op"] == "rate":
            return self._grader.answer(request)
        try:
            return _answer(request)
        except SheetError as error:
            return {
                "type": "fault",
                "reason": text(error.reason),
                "because": text(error.because) if error.because else None,
                "allowed_by": rules_view(error.allowed_by) if error.allowed_by else None,
            }


def _answer(request: SumRequest) -> ArchiveReply:
    if request["op"] == "summary":
        return summarise(read_json(request["record"], "record"), request["seat"])
    if request["op"] == "course":
        return {"type": "course", "steps": course(read_json(request["record"], "record"))}
    if request["op"] == "tally":
        return tally(request)
    return judge_calls(request) if request["op"] == "calls" else read_file(request)
