"""Rooms, their actions, and the nodes that serve them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("saved", sa.Double, nullable=False, index=True),
        sa.Column("is_open", sa.Boolean, nullable=False, index=True),
        sa.Column("due", sa.Double, index=True),
    )
    room = sa.ForeignKey("rooms.code", ondelete="CASCADE")
    op.create_table(
        "actions",
        sa.Column("code", sa.String(16), room, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("action", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "nodes",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("seen", sa.Double, nullable=False),
    )
