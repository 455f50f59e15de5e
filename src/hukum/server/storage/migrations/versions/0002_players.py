"""Profiles, their finished matches and ratings, and whom they have blocked or reported."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _profile() -> sa.ForeignKey:
    return sa.ForeignKey("profiles.id", ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("nodes", sa.Column("people", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("digest", sa.String(64), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("face", sa.String(24), nullable=False),
        sa.Column("seen", sa.Double, nullable=False, index=True),
        sa.Column("is_banned", sa.Boolean, nullable=False),
        sa.Column("renamed", sa.Double),
        sa.Column("moderated", sa.Double, index=True),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("ended", sa.Double, nullable=False, index=True),
    )
    match = sa.ForeignKey("matches.id", ondelete="CASCADE")
    op.create_table(
        "results",
        sa.Column("profile", sa.String(16), _profile(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("match", sa.String(32), match, nullable=False, index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("part", sa.String(16), nullable=False),
        sa.Column("game", sa.String(32)),
        sa.Column("before", sa.Double),
        sa.Column("after", sa.Double),
        sa.Column("rated", sa.Integer),
    )
    op.create_table(
        "ratings",
        sa.Column("profile", sa.String(16), _profile(), primary_key=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Column("played", sa.Double, nullable=False),
    )
    op.create_index("ix_ratings_game_mu", "ratings", ["game", "mu"])
    op.create_table(
        "blocks",
        sa.Column("profile", sa.String(16), _profile(), primary_key=True),
        sa.Column("other", sa.String(16), _profile(), primary_key=True, index=True),
    )
    op.create_table(
        "reports",
        sa.Column("profile", sa.String(16), _profile(), primary_key=True),
        sa.Column("other", sa.String(16), _profile(), primary_key=True, index=True),
        sa.Column("reason", sa.String(16), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("made", sa.Double, nullable=False, index=True),
    )
