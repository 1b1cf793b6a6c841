"""The case file. Scenes, handouts and what was shared stay where they are."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.String(64)


def upgrade() -> None:
    for shelf in ("pages", "finds", "jottings", "on_scene", "marks"):
        op.create_table(
            shelf,
            sa.Column("campaign", ID, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
            sa.Column("id", ID, primary_key=True),
            sa.Column("owner", ID),
            sa.Column("version", sa.BigInteger, nullable=False),
            sa.Column("data", sa.JSON, nullable=False),
        )
