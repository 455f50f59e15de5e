"""How a table on the device begins: afresh, as another try at a match, or as the daily deal."""

import json
from typing import Any

from hukum.bots.levels import check_level
from hukum.coach.again import DAILY_LEVEL, daily_match, from_seat
from hukum.device.messages import Place, Practice, StartRequest
from hukum.game import SEATS, Match, RecordError, Rules
from hukum.game.board import check_seat
from hukum.game.record import from_record, json_number
from hukum.table import Options, Player, Step, Table, bot_player
from hukum.table.saves import players_of
from hukum.table.seats import tidy_name

SEAT = 0
"""Where the person sits."""
WITH_HELP = Options(undo=True, hints=True)


def read_json(text: str, what: str) -> Any:
    try:
        return json.loads(text)
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError(f"the {what} is not JSON: {error}") from None


def levels_from(record: dict[str, Any], seat: int, fallback: str) -> list[str]:
    """The bots' levels, starting at `seat`. A person's place is taken by the fallback."""
    players = players_of(record)
    return [players[(seat + step) % 4].bot or check_level(fallback) for step in SEATS]


def match_at(place: Place) -> Match:
    match = from_record(read_json(place["record"], "record"))
    return from_seat(match, check_seat(place["seat"]), place["deal"], place["move"])


def open_table(
    id: str, match: Match, name: str, levels: list[str], options: Options, now: float
) -> Step:
    players = [bot_player(seat, check_level(levels[seat])) for seat in SEATS]
    players[SEAT] = Player(tidy_name(name))
    step = Table.open(id, match, players, options, now)
    return Step(step.table) if match.deal.board.move_count else step


def begin(request: StartRequest, now: float) -> tuple[Step, Practice | None]:
    practice: Practice | None = None
    options = WITH_HELP
    if request["op"] == "new":
        match = Match.new(Rules.parse(request["rules"]), request["seed"])
        levels = [request["level"]] * 4
    elif request["op"] == "daily":
        match = daily_match(Rules.parse(request["game"]), request["date"])
        levels, options = [DAILY_LEVEL] * 4, Options()
        practice = {"kind": "daily", "source": request["date"], "first": []}
    else:
        place = request["place"]
        match, record = match_at(place), read_json(place["record"], "record")
        levels = levels_from(record, place["seat"], request["level"])
        first = [
            json_number(each.score.points[place["seat"]]) for each in from_record(record).history
        ]
        practice = {"kind": "again", "source": str(record.get("id", "")), "first": list(first)}
    return open_table(request["id"], match, request["name"], levels, options, now), practice
