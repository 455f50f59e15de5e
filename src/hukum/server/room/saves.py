"""Rooms and actions as the JSON that the database holds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from typing import Any, NamedTuple, TypedDict, get_type_hints

import msgspec
import orjson

from hukum.game import Deal, RecordError, Rules
from hukum.game.dealing import deal_hands
from hukum.server.room.actions import FORMAT, Action, Change
from hukum.server.room.fairness import Shuffle
from hukum.server.room.machine import apply
from hukum.server.room.state import Person, Room
from hukum.table import Table, from_save, to_save
from hukum.table.commands import read_move


class Listing(NamedTuple):
    """As much of a room as somebody who is looking for a table needs."""

    code: str
    rules: Rules
    people: tuple[Person, ...]
    has_started: bool


def _stored_fields(kind: type, **read_apart: Any) -> Any:
    """A TypedDict of a dataclass's fields, any of which an earlier format may lack."""
    hints = get_type_hints(kind) | read_apart
    return TypedDict(kind.__name__, hints, total=False)  # type: ignore[operator]


_ROOM = _stored_fields(Room, rules=str, table=dict[str, Any] | None)
# What an action does is checked by doing it again.
_ACTION = _stored_fields(Action, what=dict[str, Any])


def write_room(room: Room) -> str:
    saved = {"format": FORMAT} | {each.name: getattr(room, each.name) for each in fields(room)}
    saved |= {"rules": str(room.rules), "table": room.table and to_save(room.table)}
    return orjson.dumps(saved).decode()


def write_action(action: Action) -> str:
    return orjson.dumps(action).decode()


def read_room(saved: str) -> Room:
    """Raises `RecordError` if it is damaged, or was written by a later version."""
    with _reading(saved, _ROOM) as data:
        table = data["table"] and _table(data["table"], data["shuffle"])
        return Room(**data | {"rules": Rules.parse(data["rules"]), "table": table})


def read_listing(saved: str) -> Listing:
    """It plays no move again, so it is quick however long the match."""
    with _reading(saved, _ROOM) as data:
        people = tuple(filter(None, data["people"]))
        return Listing(data["code"], Rules.parse(data["rules"]), people, bool(data["table"]))


def replay(room: Room, actions: Iterable[str]) -> Iterator[Change]:
    """The changes that these stored actions make in turn."""
    for saved in actions:
        with _reading(saved, _ACTION) as data:
            if isinstance(move := data["what"].get("move"), str):
                data["what"]["move"] = read_move(move)
            change = apply(room, Action(**data))
            if change.room is room:
                raise ValueError(f"the action after version {room.version} changes nothing")
        yield change
        room = change.room


def restore(snapshot: str, actions: Iterable[str]) -> Room:
    room = read_room(snapshot)
    for change in replay(room, actions):
        room = change.room
    return room


@contextmanager
def _reading(saved: str, shape: Any) -> Iterator[Any]:
    try:
        data = orjson.loads(saved)
        if data["format"] not in range(1, FORMAT + 1):
            raise ValueError(f"it is in format {data['format']}, and this version reads {FORMAT}")
        yield msgspec.convert(data, shape)
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise RecordError(f"the stored table cannot be read: {error!r}") from error


def _table(save: object, shuffle: Shuffle) -> Table:
    """A record leaves out how often each deal was dealt again, which the proofs need."""
    table = from_save(save, shuffle)
    match = table.match
    if match.rules.redeal == "never":
        return table

    def counted(deal: Deal, number: int) -> Deal:
        thrown = tuple(counted(each, number) for each in deal.thrown)
        _, redeals = deal_hands(match.rules, shuffle(number), deal.board.thrown)
        return deal._replace(redeals=redeals, thrown=thrown)

    history = tuple(s._replace(deal=counted(s.deal, n)) for n, s in enumerate(match.history, 1))
    deal = counted(match.deal, match.deal_number)
    return replace(table, match=replace(match, deal=deal, history=history))
