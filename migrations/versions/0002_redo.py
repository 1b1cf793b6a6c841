"""Redo, and actions that are undone field by field."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.String(64)


def campaign() -> sa.Column[str]:
    return sa.Column("campaign", ID, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    # Older actions do not say which fields they changed.
    op.execute("DELETE FROM actions")
    op.create_table(
        "undos",
        campaign(),
        sa.Column("id", ID, primary_key=True),
        sa.Column("owner", ID),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_table("undone_rows", campaign(), sa.Column("data", sa.JSON, nullable=False))
