"""Chases, those who run in them, and what lies in their way."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.String(64)


def upgrade() -> None:
    for shelf in ("chases", "runners", "obstacles"):
        op.create_table(
            shelf,
            sa.Column("campaign", ID, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
            sa.Column("id", ID, primary_key=True),
            sa.Column("owner", ID),
            sa.Column("version", sa.BigInteger, nullable=False),
            sa.Column("data", sa.JSON, nullable=False),
        )
