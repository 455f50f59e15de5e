"""Blocks and reports, and what the operator can do about them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from hukum.server import limits
from hukum.server.player_messages import PublicProfile, ReportRequest
from hukum.server.players.profiles import DAY, PROFILES, Profile, find
from hukum.server.storage import events
from hukum.server.storage.schema import blocks, profiles, reports
from hukum.table import RefusedError


class Report(NamedTuple):
    made: float
    reason: str
    note: str
    by: str
    name: str
    """What the one reported was called at the time."""
    about: Profile


def set_blocked(db: Connection, profile: str, other: str, is_blocked: bool) -> None:
    db.execute(delete(blocks).filter_by(profile=profile, other=other))
    if is_blocked:
        _somebody_else(db, profile, other)
        count = db.scalar(select(func.count()).where(blocks.c.profile == profile)) or 0
        if count >= limits.BLOCKS:
            raise RefusedError("refused-too-many-blocks")
        db.execute(insert(blocks).values(profile=profile, other=other))


def blocked_by(db: Connection, profile: str) -> list[PublicProfile]:
    query = select(profiles.c.id, profiles.c.name, profiles.c.face).join(
        blocks, blocks.c.other == profiles.c.id
    )
    rows = db.execute(query.where(blocks.c.profile == profile).order_by(profiles.c.id))
    return [{"id": id, "name": name, "face": face} for id, name, face in rows]


def report(db: Connection, profile: Profile, asked: ReportRequest, now: float) -> None:
    """A second report of somebody for the same reason takes the place of the first."""
    if profile.is_banned:
        raise RefusedError("refused-banned")
    other = _somebody_else(db, profile.id, asked["profile"])
    key = {"profile": profile.id, "other": other.id, "reason": asked["reason"]}
    db.execute(delete(reports).filter_by(**key))
    today = select(func.count()).where(reports.c.profile == profile.id, reports.c.made > now - DAY)
    if (db.scalar(today) or 0) >= limits.REPORTS_A_DAY:
        raise RefusedError("refused-too-many-reports")
    db.execute(insert(reports).values(**key, name=other.name, note=asked["note"], made=now))


def reports_since(db: Connection, since: float) -> Sequence[Report]:
    """Oldest first."""
    said = [reports.c[name] for name in ("made", "reason", "note", "profile", "name")]
    query = select(*said, *PROFILES.selected_columns).where(profiles.c.id == reports.c.other)
    rows = db.execute(query.where(reports.c.made > since).order_by(reports.c.made))
    return [Report._make((*row[: len(said)], Profile(*row[len(said) :]))) for row in rows]


def named_like(db: Connection, part: str) -> list[Profile]:
    """Names are stored with escapes, so the database cannot search them."""
    everybody = (Profile(*row) for row in db.execute(PROFILES.order_by(profiles.c.seen.desc())))
    return [each for each in everybody if part.casefold() in each.name.casefold()]


def rename(db: Connection, id: str, name: str, now: float) -> None:
    db.execute(update(profiles).filter_by(id=id).values(name=name, renamed=now, moderated=now))
    events.rename(db, id, name, now)


def set_banned(db: Connection, id: str, is_banned: bool, now: float) -> None:
    db.execute(update(profiles).filter_by(id=id).values(is_banned=is_banned, moderated=now))


def _somebody_else(db: Connection, profile: str, other: str) -> Profile:
    if other == profile:
        raise RefusedError("refused-malformed")
    if found := find(db, other):
        return found
    raise RefusedError("refused-no-player")
