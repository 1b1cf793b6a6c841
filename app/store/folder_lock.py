"""One server to a SQLite folder: two would each miss the other's changes on their open pages."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path


class FolderInUse(Exception):
    """Another Lucid is serving from it."""


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """SQLite's own lock, on an empty file. It works on every system, and goes with its process however that ends."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(folder / "lucid.lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            # What else may be wrong with the folder is said when the database is opened.
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise FolderInUse from None
        yield
