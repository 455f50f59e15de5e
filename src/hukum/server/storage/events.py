"""Events in the database. Each function is part of its caller's transaction.

An event is one row. It is rewritten whole, on condition of its version, so that no change can
overwrite another.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from hukum.server.events import machine
from hukum.server.events.state import Event, Result
from hukum.server.logs import log
from hukum.server.room import FinishedMatch
from hukum.server.storage.schema import entrants, events, profiles, rooms
from hukum.table import RefusedError

SWEPT_AT_ONCE = 20


@dataclass(frozen=True, slots=True)
class _Saved:
    format: Literal[1]
    event: Event


def load(db: Connection, code: str) -> Event:
    state = db.scalar(select(events.c.state).filter_by(code=code))
    if state is None:
        raise RefusedError("refused-no-event")
    try:
        return msgspec.json.decode(state, type=_Saved).event
    except msgspec.DecodeError as error:
        # It is left as it is, for a later version or a person to mend.
        log.error("event unreadable", extra={"code": code, "cause": str(error)})
        raise RefusedError("refused-event-damaged") from None


def add(db: Connection, event: Event, now: float) -> None:
    db.execute(insert(events).values(code=event.code, **_columns(event, now)))
    _list_entrants(db, event.code, set(), _profiles(event))


def save(
    db: Connection,
    before: Event,
    event: Event,
    now: float,
    tables: Sequence[dict[str, object]] = (),
) -> bool:
    """With the rows of a new round's tables. False if the event is no longer as it was before."""
    same = update(events).filter_by(code=event.code, version=before.version)
    if not db.execute(same.values(_columns(event, now))).rowcount:
        return False
    _list_entrants(db, event.code, _profiles(before), _profiles(event))
    if tables:
        db.execute(insert(rooms), tables)
    return True


def versions(db: Connection, codes: Collection[str]) -> dict[str, int]:
    query = select(events.c.code, events.c.version).where(events.c.code.in_(codes))
    return {row.code: row.version for row in db.execute(query)}


def of_profile(db: Connection, profile: str, most: int) -> list[Event]:
    """The latest first."""
    query = select(events.c.code).join(entrants).filter_by(profile=profile)
    found = []
    for code in db.scalars(query.order_by(events.c.saved.desc()).limit(most)).all():
        with suppress(RefusedError):
            found.append(load(db, code))
    return found


def faces(db: Connection, code: str) -> dict[str, str]:
    query = select(profiles.c.id, profiles.c.face).join(entrants).filter_by(event=code)
    return {row.id: row.face for row in db.execute(query)}


def count_result(db: Connection, match: FinishedMatch) -> None:
    if match.room.event:
        result = Result(tuple(map(Decimal, match.totals)), _absent(match))
        _change(db, match.room.event, lambda e: machine.record(e, match.code, result), match.at)


def forget(db: Connection, profile: str, now: float) -> None:
    """Before the profile is deleted. The tables that it has played at hold its name too."""

    def without(event: Event) -> Event:
        if entrant := event.entrant_of(profile):
            played = [t.code for t in event.tables() if t.result and entrant.number in t.seats]
            db.execute(delete(rooms).where(rooms.c.code.in_(played)))
        return machine.forget(event, profile)

    for code in _codes_of(db, profile):
        _change(db, code, without, now)


def rename(db: Connection, profile: str, name: str, now: float) -> None:
    for code in _codes_of(db, profile):
        _change(db, code, lambda event: machine.rename(event, profile, name), now)


def idle(db: Connection, before: float) -> Sequence[str]:
    query = select(events.c.code).where(events.c.saved < before)
    return db.scalars(query.limit(SWEPT_AT_ONCE)).all()


def remove(db: Connection, codes: Collection[str], before: float) -> None:
    db.execute(delete(events).where(events.c.code.in_(codes), events.c.saved < before))


def _absent(match: FinishedMatch) -> tuple[int, ...]:
    """Who gave up their seat, or missed most of the match and had not come back by its end."""

    def is_absent(seat: int) -> bool:
        occupant = match.seats[seat]
        if (person := occupant.person) is None:
            return True
        if match.room.is_hurried:
            # Bots played for everybody then, so only someone who never came has missed it.
            return person.is_expected
        return 2 * occupant.stand_in_moves > occupant.moves and person.covered

    return tuple(filter(is_absent, range(len(match.seats))))


def _change(db: Connection, code: str, change: Callable[[Event], Event], now: float) -> None:
    # A match still finishes, and a profile is still deleted, if the event is gone or unreadable.
    with suppress(RefusedError):
        while (event := change(before := load(db, code))) is not before:
            if save(db, before, event, now):
                return


def _codes_of(db: Connection, profile: str) -> Sequence[str]:
    return db.scalars(select(entrants.c.event).filter_by(profile=profile)).all()


def _columns(event: Event, now: float) -> dict[str, object]:
    state = msgspec.json.encode(_Saved(1, event)).decode()
    return {"version": event.version, "state": state, "saved": now}


def _profiles(event: Event) -> set[str]:
    return {each.profile for each in event.entrants if each.profile}


def _list_entrants(db: Connection, code: str, before: set[str], after: set[str]) -> None:
    for profile in before - after:
        db.execute(delete(entrants).filter_by(event=code, profile=profile))
    for profile in after - before:
        db.execute(insert(entrants).values(event=code, profile=profile))
