"""The tables of the database as the latest migration leaves them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", String(16), primary_key=True),
    # The room as it stood at `version`. The actions after that bring it up to date.
    Column("version", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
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
    Column("action", Text, nullable=False),
    sqlite_with_rowid=False,
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("seen", Double, nullable=False),
)
