"""Rooms and actions as the JSON that the database holds."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import orjson

from hukum.game import Deal, RecordError, Rules
from hukum.game.dealing import deal_hands
from hukum.server.room.actions import FORMAT, Action, Change, Identity, Keys
from hukum.server.room.fairness import Shuffle
from hukum.server.room.machine import apply
from hukum.server.room.state import Person, Played, Request, Room
from hukum.server.room.tally import Tally, TallyLine
from hukum.table import Table, from_save, to_save
from hukum.table.commands import read_move


class Listing(NamedTuple):
    """As much of a room as somebody who is looking for a table needs."""

    code: str
    rules: Rules
    people: tuple[Person, ...]
    has_started: bool


def write_room(room: Room) -> str:
    return _write(
        code=room.code,
        version=room.version,
        rules=str(room.rules),
        options=room.options,
        shuffle=room.shuffle,
        people=room.people,
        host=room.host,
        table=to_save(room.table) if room.table else None,
        starts_at=room.starts_at,
        requests=room.requests,
        played=room.played,
        applied=room.applied,
        own_bot=room.own_bot,
        event=room.event,
        match_number=room.match_number,
        dealt_in=room.dealt_in,
        is_hurried=room.is_hurried,
        barred=room.barred,
        links_used=room.links_used,
        tally=room.tally,
    )


def write_action(action: Action) -> str:
    return _write(**action._asdict())


def read_room(saved: str) -> Room:
    """Raises `RecordError` if it is damaged, or was written by a later version."""
    with _reading(saved) as data:
        shuffle = Shuffle(**data["shuffle"] | {"randomness": tuple(data["shuffle"]["randomness"])})
        played, tally = data["played"], Tally(**data.get("tally", {}))
        lines: Any = tally.lines
        return Room(
            code=data["code"],
            version=data["version"],
            rules=Rules.parse(data["rules"]),
            options=data["options"],
            shuffle=shuffle,
            people=tuple(each and _person(each) for each in data["people"]),
            host=data["host"],
            table=data["table"] and _table(data["table"], shuffle),
            starts_at=data["starts_at"],
            requests=tuple(
                Request(**each | {"person": _person(each["person"])}) for each in data["requests"]
            ),
            played=played and Played(**played | {"tokens": tuple(played["tokens"])}),
            applied=tuple(map(tuple, data["applied"])),
            own_bot=data["own_bot"],
            event=data.get("event"),
            match_number=data.get("match_number", 1),
            dealt_in=tuple(each and _person(each) for each in data.get("dealt_in", [None] * 4)),
            is_hurried=data.get("is_hurried", False),
            barred=tuple(data.get("barred", ())),
            links_used=data.get("links_used", 0),
            tally=tally._replace(lines=tuple(TallyLine(**each) for each in lines)),
        )


def read_listing(saved: str) -> Listing:
    """It plays no move again, so it is quick however long the match."""
    with _reading(saved) as data:
        people = tuple(_person(each) for each in data["people"] if each)
        return Listing(data["code"], Rules.parse(data["rules"]), people, bool(data["table"]))


def replay(room: Room, actions: Iterable[str]) -> Iterator[Change]:
    """The changes that these stored actions make in turn."""
    for saved in actions:
        with _reading(saved) as data:
            what, by = data["what"], data["by"]
            if isinstance(what.get("move"), str):
                what["move"] = read_move(what["move"])
            keys, waits = by and Keys(**by), data.get("waits_until")
            profile = data.get("profile") and Identity(**data["profile"])
            action = Action(what, data["at"], data["node"], keys, data["root"], waits, profile)
            change = apply(room, action._replace(format=data["format"]))
            if change.room is room:
                raise ValueError(f"the action after version {room.version} changes nothing")
        yield change
        room = change.room


def restore(snapshot: str, actions: Iterable[str]) -> Room:
    room = read_room(snapshot)
    for change in replay(room, actions):
        room = change.room
    return room


def _write(**fields: object) -> str:
    return orjson.dumps({"format": FORMAT, **fields}, default=lambda each: each._asdict()).decode()


@contextmanager
def _reading(saved: str) -> Iterator[Any]:
    try:
        data = orjson.loads(saved)
        if data["format"] not in range(1, FORMAT + 1):
            raise ValueError(f"it is in format {data['format']}, and this version reads {FORMAT}")
        yield data
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise RecordError(f"the stored table cannot be read: {error!r}") from error


def _person(data: dict[str, Any]) -> Person:
    return Person(**data)._replace(keys=Keys(**data["keys"]))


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
