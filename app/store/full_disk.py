"""SQLite on a full disk. Deleting a campaign is writing, so some room is kept for it."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from app.store.models import UNFINISHED, campaigns, metadata

_RESERVE = 4_000_000
_ROWS_AT_ONCE = 200
# Well above the usual size of a journal line, with its indexes and its copy in the log.
_BYTES_PER_LINE = 4000


def _reserve_of(database: Path) -> Path:
    return database.with_name("lucid.reserve")


def keep_room(database: Path) -> None:
    """Random bytes, which no file system can compress. With no room left, there is none to keep."""
    reserve = _reserve_of(database)
    with suppress(OSError):
        if not reserve.is_file() or reserve.stat().st_size < _RESERVE:
            reserve.write_bytes(os.urandom(_RESERVE))


def has_room(database: Path, lines: int) -> bool:
    return shutil.disk_usage(database).free > lines * _BYTES_PER_LINE


def delete_piecemeal(database: Path, campaign: str) -> None:
    """If this is cut short, what is left is unfinished, and is cleared away later."""
    _reserve_of(database).unlink(missing_ok=True)
    others = [each.name for each in reversed(metadata.sorted_tables) if each is not campaigns]
    with closing(_connect(database)) as connection:
        connection.execute("UPDATE campaigns SET version = ? WHERE id = ?", (UNFINISHED, campaign))
        for table in others:
            some = f"SELECT rowid FROM {table} WHERE campaign = ? LIMIT {_ROWS_AT_ONCE}"
            while connection.execute(f"DELETE FROM {table} WHERE rowid IN ({some})", (campaign,)).rowcount:
                # Or the log would grow until it met the same wall.
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        connection.execute("DELETE FROM campaigns WHERE id = ?", (campaign,))


def _connect(database: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(database, timeout=30, isolation_level=None)
    # Overwriting what is deleted would take as much room again.
    connection.execute("PRAGMA secure_delete=OFF")
    return connection
