"""A table as JSON-ready data: its match's record, plus what play needs to go on."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from hukum.bots.levels import ALL_LEVELS
from hukum.game import SEATS, RecordError
from hukum.game.board import check_seat
from hukum.game.dealing import Secrets
from hukum.game.record import from_record, to_record
from hukum.table.seats import Player, tidy_name
from hukum.table.table import Mark, Options, Table

T = TypeVar("T")


def table_record(table: Table, *, finished_only: bool = False) -> dict[str, Any]:
    """The record of the match, with who played it and what help they had."""
    return to_record(table.match, finished_only=finished_only) | {
        "id": table.id,
        "started": datetime.fromtimestamp(table.started, UTC).isoformat(),
        "players": [player._asdict() for player in table.players],
        "marks": [mark._asdict() for mark in table.marks],
    }


def players_of(record: object) -> list[Player]:
    """Who played a record, as far as it says."""
    given = record.get("players") if isinstance(record, dict) else None
    players = []
    for entry in given if isinstance(given, list) and len(given) == len(SEATS) else [{}] * 4:
        fields = entry if isinstance(entry, dict) else {"name": entry}
        name, bot = fields.get("name"), fields.get("bot")
        name = tidy_name(name) if isinstance(name, str) else ""
        players.append(Player(name, bot if bot in ALL_LEVELS else None))
    return players


def marks_of(record: object, seat: int) -> list[Mark]:
    """Those of a record's marks that are well formed, and of this seat."""
    given = record.get("marks") if isinstance(record, dict) else None
    marks = []
    for entry in given if isinstance(given, list) else ():
        match entry:
            case {"kind": str(kind), "deal": int(deal), "move": int(move), "seat": whose}:
                marks += [Mark(kind, seat, deal, move)] if whose == seat else []
    return marks


def own_moves(record: object, seat: int) -> Callable[[int, int], bool]:
    """Tells, by its deal and place, whether a move of this seat was its recorded player's own."""
    marks = marks_of(record, seat)
    joined = max(((m.deal, m.move) for m in marks if m.kind == "joined"), default=(0, 0))
    missed = {(mark.deal, mark.move) for mark in marks if mark.kind == "stand-in"}
    return lambda deal, move: (deal, move) >= joined and (deal, move) not in missed


def to_save(table: Table) -> dict[str, Any]:
    state = {
        "version": table.version,
        "options": table.options._asdict(),
        "since": table.since,
        "reading": list(table.reading),
        "applied": [list(entry) for entry in table.applied],
    }
    if ahead := table.match.deals_ahead:
        state["ahead"] = [[" ".join(hand) for hand in hands] for hands in ahead]
    return table_record(table) | {"table": state}


def from_save(save: Any, seed: int | str | bytes | Secrets | None = None) -> Table:
    """Open a save, or raise `RecordError`. The seed deals whatever the save has not reached."""
    match = from_record(save, seed)
    try:
        state = save["table"]
        match = match.followed_by(state.get("ahead", ()))
        options = state["options"]
        seconds = options["turn_seconds"]
        table = Table(
            id=_typed(save["id"], str),
            match=match,
            players=tuple(
                Player(_typed(each["name"], str), each["bot"] and _typed(each["bot"], str))
                for each in save["players"]
            ),
            options=Options(
                bool(options["undo"]), bool(options["hints"]), seconds and float(seconds)
            ),
            started=datetime.fromisoformat(save["started"]).timestamp(),
            since=float(state["since"]),
            version=_typed(state["version"], int),
            reading=tuple(map(check_seat, state["reading"])),
            marks=tuple(Mark(*(mark[key] for key in Mark._fields)) for mark in save["marks"]),
            applied=tuple((check_seat(seat), _typed(id, str)) for seat, id in state["applied"]),
        )
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError) as error:
        raise RecordError(f"the saved table is damaged: {error!r}") from error
    if len(table.players) != len(SEATS):
        raise RecordError(f"the saved table has {len(table.players)} players, not 4")
    if table.reading and (not match.history or match.deal.board.move_count):
        raise RecordError("the saved table waits between deals, but its match is not between deals")
    return table


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value
