"""Undo hides an action's journal lines, instead of moving them."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.String(64)


def upgrade() -> None:
    # With the rows that it set aside gone, the latest undo cannot be redone.
    op.execute("DELETE FROM undos")
    op.drop_table("undone_rows")
    op.create_table(
        "hidden_actions",
        sa.Column("campaign", ID, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", ID, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text),
    )
