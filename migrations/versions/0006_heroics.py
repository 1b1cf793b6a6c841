"""What Pulp adds to a hero or a foe."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ID = sa.String(64)


def upgrade() -> None:
    for shelf in ("heroics",):
        op.create_table(
            shelf,
            sa.Column("campaign", ID, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
            sa.Column("id", ID, primary_key=True),
            sa.Column("owner", ID),
            sa.Column("version", sa.BigInteger, nullable=False),
            sa.Column("data", sa.JSON, nullable=False),
        )
