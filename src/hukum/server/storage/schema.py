"""The tables of the database as the latest migration leaves them."""

import json
import re

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)
from sqlalchemy.types import TypeDecorator


class JsonText(TypeDecorator[str]):
    """JSON, stored with escapes for all but ASCII, so that a database in any encoding holds it."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: object) -> str | None:
        return value and re.sub(r"[^\0-\x7f]+", lambda found: json.dumps(found[0])[1:-1], value)


class AnyText(TypeDecorator[str]):
    """What somebody typed, stored as a JSON string for the same reason."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: object) -> str | None:
        return None if value is None else json.dumps(value)

    def process_result_value(self, value: str | None, dialect: object) -> str | None:
        return None if value is None else str(json.loads(value))


def of_profile() -> ForeignKey:
    """For a row that is deleted with its profile."""
    return ForeignKey("profiles.id", ondelete="CASCADE")


metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    # The room as it stood at `version`. The actions after that bring it up to date.
    Column("version", Integer, nullable=False),
    Column("snapshot", JsonText, nullable=False),
    Column("saved", Double, nullable=False, index=True),
    Column("is_open", Boolean, nullable=False, index=True),
    # When a bot must next move or a deadline falls, for any node to act on.
    Column("due", Double, index=True),
)

# The key is what makes an append conditional: of two actions for one version, one is refused.
actions = Table(
    "actions",
    metadata,
    Column("code", String(16), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("action", JsonText, nullable=False),
    sqlite_with_rowid=False,
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("seen", Double, nullable=False),
    # How many people sat at tables through it, when it was last seen.
    Column("people", Integer, nullable=False, server_default="0"),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", String(16), primary_key=True),
    # The hash of its secret.
    Column("digest", String(64), nullable=False, unique=True),
    Column("name", AnyText, nullable=False),
    Column("face", String(24), nullable=False),
    Column("seen", Double, nullable=False, index=True),
    Column("is_banned", Boolean, nullable=False),
    # When the operator last renamed it, and when the operator last changed it in any way.
    Column("renamed", Double),
    Column("moderated", Double, index=True),
)

matches = Table(
    "matches",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("rules", Text, nullable=False),
    Column("record", JsonText, nullable=False),
    Column("ended", Double, nullable=False, index=True),
)

# A profile's part in a match. Its results are numbered in the order that they were stored.
results = Table(
    "results",
    metadata,
    Column("profile", String(16), of_profile(), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column(
        "match",
        String(32),
        ForeignKey("matches.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    Column("seat", Integer, nullable=False),
    Column("name", AnyText, nullable=False),
    Column("place", Integer, nullable=False),
    Column("part", String(16), nullable=False),
    # If it was rated: which rating, its `mu` before and after, and its matches so far.
    Column("game", String(32)),
    Column("before", Double),
    Column("after", Double),
    Column("rated", Integer),
)

ratings = Table(
    "ratings",
    metadata,
    Column("profile", String(16), of_profile(), primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("played", Double, nullable=False),
    Index("ix_ratings_game_mu", "game", "mu"),
)

blocks = Table(
    "blocks",
    metadata,
    Column("profile", String(16), of_profile(), primary_key=True),
    Column("other", String(16), of_profile(), primary_key=True, index=True),
)

reports = Table(
    "reports",
    metadata,
    Column("profile", String(16), of_profile(), primary_key=True),
    Column("other", String(16), of_profile(), primary_key=True, index=True),
    Column("reason", String(16), primary_key=True),
    # The name that the other had at the time.
    Column("name", AnyText, nullable=False),
    Column("note", AnyText, nullable=False),
    Column("made", Double, nullable=False, index=True),
)

events = Table(
    "events",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", JsonText, nullable=False),
    Column("saved", Double, nullable=False, index=True),
)

# The profiles that an event's state names, so that their events can be found.
entrants = Table(
    "entrants",
    metadata,
    Column("event", String(16), ForeignKey("events.code", ondelete="CASCADE"), primary_key=True),
    Column("profile", String(16), of_profile(), primary_key=True, index=True),
)
