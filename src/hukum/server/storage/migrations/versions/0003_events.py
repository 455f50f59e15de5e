"""Events, and the profiles that are in them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("code", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("saved", sa.Double, nullable=False, index=True),
    )
    event = sa.ForeignKey("events.code", ondelete="CASCADE")
    profile = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    op.create_table(
        "entrants",
        sa.Column("event", sa.String(16), event, primary_key=True),
        sa.Column("profile", sa.String(16), profile, primary_key=True, index=True),
    )
