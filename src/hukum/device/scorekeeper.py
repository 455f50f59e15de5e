"""The scorekeeper's sums, for the page."""

from decimal import Decimal

from hukum.device.archive_messages import (
    Called,
    CallsRequest,
    CsvRequest,
    SheetDeal,
    SheetRead,
    Tallied,
    TallyRequest,
    WrittenDeal,
)
from hukum.game import Rules
from hukum.game.phrase import phrase
from hukum.game.record import json_number
from hukum.game.sheet import (
    Entry,
    Sheet,
    Written,
    add_up,
    bids_of,
    check_calls,
    is_thrown_in,
    legal_calls,
    opening_row,
)
from hukum.game.sheet_csv import write_csv
from hukum.table.messages import text
from hukum.table.seats import tidy_name
from hukum.table.views import remark, rules_view, sheet_row, standings


def tally(request: TallyRequest) -> Tallied:
    sheet = _sheet(request)
    rules, rows = sheet.rules, add_up(sheet)
    # On a sheet with two sides' names, each side has one seat.
    named, last = len(sheet.players), rows[-1] if rows else opening_row(sheet)
    totals, calls = last.totals[:named], legal_calls(sheet)
    may_go_blind = rules.phases.offered_blind(last.totals)
    return {
        "type": "tallied",
        "rules": rules_view(rules),
        "sheet": [sheet_row(rules, row.score, row.totals[:named]) for row in rows],
        "standings": standings(rules, totals),
        "remark": remark(rules, totals, len(rows)),
        "over": bool(rows and rules.scoring.winners(totals, len(rows))),
        "tricks": sheet.tricks,
        "calls": [list(calls)] * sheet.seats,
        "next_calls": [
            [call for call in calls if call != "blind" or seat in may_go_blind]
            for seat in range(sheet.seats)
        ],
        "side_calls": list(legal_calls(sheet, by_side=True)) if sheet.sides < sheet.seats else [],
        "csv": write_csv(sheet),
    }


def judge_calls(request: CallsRequest) -> Called:
    sheet, thrown = _sheet(request), request["thrown"]
    check_calls(sheet, sheet.calls, request["deal"])
    total, least = sum(bids_of(sheet.calls)), sheet.rules.phases.least_total(thrown)
    why = text(phrase("sheet-thrown-in", total=total, least=least))
    return {
        "type": "called",
        "thrown_in": why if is_thrown_in(sheet, sheet.calls, thrown) else None,
    }


def read_file(request: CsvRequest) -> SheetRead:
    # Only now has the page sent the reader.
    from hukum.sheets.reading import read_csv

    data, rules = request["data"].encode("latin-1"), Rules.parse(request["rules"])
    sheet = read_csv(data, rules, overrule=request["overrule"])
    return {
        "type": "read",
        "rules": rules_view(sheet.rules),
        "sheet": {
            "players": list(map(tidy_name, sheet.players)),
            "dealer": sheet.dealer,
            "deals": list(map(_deal, sheet.entries)),
            "calls": list(sheet.calls) or None,
        },
    }


def _sheet(request: TallyRequest | CallsRequest) -> Sheet:
    given = request["sheet"]
    return Sheet(
        Rules.parse(request["rules"]),
        tuple(given["players"]),
        tuple(map(_entry, given["deals"])),
        given["dealer"],
        tuple(given["calls"] or ()),
    )


def _entry(deal: SheetDeal | WrittenDeal) -> Entry | Written:
    match deal:
        case {"calls": list(calls), "won": list(won)}:
            return Entry(tuple(calls), tuple(won))
        case {"points": list(points), "bags": list(bags)}:
            exact = (each if isinstance(each, int) else Decimal(str(each)) for each in points)
            return Written(tuple(exact), tuple(bags))
    return Entry((), ())


def _deal(entry: Entry | Written) -> SheetDeal | WrittenDeal:
    if isinstance(entry, Entry):
        return {"calls": list(entry.calls), "won": list(entry.won)}
    return {"points": list(map(json_number, entry.points)), "bags": list(entry.bags)}
