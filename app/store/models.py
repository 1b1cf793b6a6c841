"""The database's tables, the same on Postgres and SQLite."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    DateTime,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

from app.rulesets.registry import RULESETS

metadata = MetaData(naming_convention={"pk": "pk_%(table_name)s", "fk": "fk_%(table_name)s_%(column_0_name)s"})

ID = String(64)


def _campaign() -> Column[str]:
    return Column("campaign", ID, ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True)


# The version of a campaign whose import or deletion has not ended, and after a crash never will.
UNFINISHED = 0

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", ID, primary_key=True),
    Column("ruleset", ID, nullable=False),
    # Raised by every change: it is both the lock and the way a worker knows that its copy is stale.
    Column("version", BigInteger, nullable=False),
    Column("played_at", DateTime(timezone=True), nullable=False),
)


def _shelf(name: str) -> Table:
    """Each kind of thing has a table of this shape, so that loading, saving and undo are written once."""
    return Table(
        name,
        metadata,
        _campaign(),
        Column("id", ID, primary_key=True),
        Column("owner", ID),
        Column("version", BigInteger, nullable=False),
        # Not JSONB, which would reorder keys.
        Column("data", JSON, nullable=False),
    )


_KINDS = (kind for ruleset in RULESETS.values() for feature in ruleset.features for kind in feature.things)
shelves: dict[str, Table] = {name: _shelf(name) for name in dict.fromkeys(kind.shelf for kind in _KINDS)}
Index("ix_holdings_owner", shelves["holdings"].c.owner)

picture_files = Table(
    "picture_files",
    metadata,
    Column("campaign", ID, primary_key=True),
    Column("id", ID, primary_key=True),
    Column("data", LargeBinary, nullable=False),
    ForeignKeyConstraint(["campaign", "id"], ["pictures.campaign", "pictures.id"], ondelete="CASCADE"),
)

# One row per reader, so that what a seat may not know is never even selected.
journal = Table(
    "journal",
    metadata,
    _campaign(),
    Column("reader", ID, primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("id", ID, nullable=False),
    Column("action", ID, nullable=False),
    Column("at", DateTime, nullable=False),
    Column("about", ID),
    Column("name", Text),
    Column("fact", JSON, nullable=False),
    Index("ix_journal_action", "action"),
)

actions = Table(
    "actions",
    metadata,
    _campaign(),
    Column("version", BigInteger, primary_key=True),
    Column("id", ID, nullable=False),
    Column("data", Text, nullable=False),
)

# Actions whose lines are no part of the journal: they were undone, or are still being written.
hidden_actions = Table(
    "hidden_actions",
    metadata,
    _campaign(),
    Column("id", ID, primary_key=True),
    Column("version", BigInteger, nullable=False),
    # Kept only while it can be redone.
    Column("data", Text),
)

# The answers to commands that carried an Idempotency-Key.
receipts = Table(
    "receipts",
    metadata,
    _campaign(),
    Column("seat", ID, primary_key=True),
    Column("key", ID, primary_key=True),
    Column("fingerprint", ID, nullable=False),
    Column("answer", JSON, nullable=False),
    Column("made_at", DateTime(timezone=True), nullable=False),
)
