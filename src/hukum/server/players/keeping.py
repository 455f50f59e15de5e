"""Deleting a profile, and whatever has been kept for long enough. Both take their turn to write."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select

from hukum.server.player_messages import MATCH_DAYS, PROFILE_DAYS, REPORT_DAYS
from hukum.server.players.profiles import DAY
from hukum.server.storage import events
from hukum.server.storage.schema import matches, profiles, reports, results

SWEPT_AT_ONCE = 200
"""Few enough to delay no move."""


def delete_profiles(db: Connection, ids: Sequence[str]) -> None:
    """Their results, ratings, blocks and reports go with them. A match stays for its others."""
    for id in ids:
        events.forget(db, id, time.time())
    theirs = select(results.c.match).where(results.c.profile.in_(ids))
    is_shared = exists().where(results.c.match == matches.c.id, results.c.profile.not_in(ids))
    db.execute(delete(matches).where(matches.c.id.in_(theirs), ~is_shared))
    db.execute(delete(profiles).where(profiles.c.id.in_(ids)))


def sweep(db: Connection, now: float) -> int:
    """Delete some of what is too old, and say how many things that was."""
    old = select(matches.c.id).where(matches.c.ended < now - MATCH_DAYS * DAY).limit(SWEPT_AT_ONCE)
    count = db.execute(delete(matches).where(matches.c.id.in_(old))).rowcount
    count += db.execute(delete(reports).where(reports.c.made < now - REPORT_DAYS * DAY)).rowcount
    unused = select(profiles.c.id).where(profiles.c.seen < now - PROFILE_DAYS * DAY)
    ids = db.scalars(unused.limit(SWEPT_AT_ONCE)).all()
    delete_profiles(db, ids)
    return count + len(ids)
