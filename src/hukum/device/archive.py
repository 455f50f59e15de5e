"""Sums for the scorekeeper and the history. It keeps nothing between requests."""

from hukum.bots.levels import Engine
from hukum.device.archive_messages import (
    ArchiveReply,
    ArchiveRequest,
    Tallied,
    TallyRequest,
)
from hukum.device.practice import read_json
from hukum.device.summary import course, summarise
from hukum.game import Rules
from hukum.game.scoring import winners, zero
from hukum.game.sheet import Entry, Sheet, SheetError, add_up
from hukum.game.sheet_csv import read_csv, write_csv
from hukum.table.messages import text
from hukum.table.seats import tidy_name
from hukum.table.views import remark, rules_view, sheet_row, standings


class Archive:
    def __init__(self, engine: Engine) -> None:
        """It has no use for the engine that every desk is given."""

    def answer(self, request: ArchiveRequest, now: float) -> ArchiveReply:
        try:
            return _answer(request)
        except SheetError as error:
            return {"type": "fault", "reason": text(error.reason)}


def _answer(request: ArchiveRequest) -> ArchiveReply:
    if request["op"] == "summary":
        return summarise(read_json(request["record"], "record"), request["seat"])
    if request["op"] == "course":
        return {"type": "course", "steps": course(read_json(request["record"], "record"))}
    if request["op"] == "tally":
        return _tally(request)
    players, entries = read_csv(request["data"].encode("latin-1"), Rules.parse(request["rules"]))
    return {
        "type": "read",
        "players": list(map(tidy_name, players)),
        "deals": [{"calls": list(calls), "won": list(won)} for calls, won in entries],
    }


def _tally(request: TallyRequest) -> Tallied:
    rules = Rules.parse(request["rules"])
    entries = tuple(Entry(tuple(deal["calls"]), tuple(deal["won"])) for deal in request["deals"])
    rows = add_up(rules, entries)
    totals = rows[-1].totals if rows else (zero(rules),) * 4
    return {
        "type": "tallied",
        "rules": rules_view(rules),
        "sheet": [sheet_row(rules, *row) for row in rows],
        "standings": standings(rules, totals),
        "remark": remark(rules, totals, len(rows)),
        "over": bool(rows and winners(rules, totals, len(rows))),
        "bids": list(rules.legal_bids),
        "csv": write_csv(Sheet(tuple(request["players"]), entries)),
    }
