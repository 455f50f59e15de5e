"""The tables of the database as the latest migration leaves them."""

import json
import re

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text
from sqlalchemy.types import TypeDecorator


class JsonText(TypeDecorator[str]):
    """JSON, stored with escapes for all but ASCII, so that a database in any encoding holds it."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: object) -> str | None:
        return value and re.sub(r"[^\0-\x7f]+", lambda found: json.dumps(found[0])[1:-1], value)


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
)
