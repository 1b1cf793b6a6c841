"""Maps that are revealed an area at a time."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.String(64)


def upgrade() -> None:
    for shelf in ("maps",):
        op.create_table(
            shelf,
            sa.Column("campaign", ID, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
            sa.Column("id", ID, primary_key=True),
            sa.Column("owner", ID),
            sa.Column("version", sa.BigInteger, nullable=False),
            sa.Column("data", sa.JSON, nullable=False),
        )
