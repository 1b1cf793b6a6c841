"""Copying the SQLite file, which a plain copy gets wrong while it is being written."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

DAILY_BACKUPS = 5


def back_up_daily(source: Path, today: date) -> None:
    """Only after a change, so that idle days push no backup out, and never onto the last of the disk."""
    folder = source.with_name("backups")
    target, earlier = folder / f"daily-{today}.sqlite3", sorted(folder.glob("daily-????-??-??.sqlite3"))
    if target.exists() or _state_of(source) == (_state_of(earlier[-1]) if earlier else []):
        return
    if shutil.disk_usage(source.parent).free < 2 * source.stat().st_size:
        raise OSError("the disk has less than twice the database's size free")
    back_up(source, target)
    for old in earlier[: max(0, len(earlier) + 1 - DAILY_BACKUPS)]:
        old.unlink()


def _state_of(file: Path) -> list[object]:
    with closing(sqlite3.connect(file, timeout=30)) as connection:
        return connection.execute("SELECT id, version FROM campaigns ORDER BY id").fetchall()


def back_up(source: Path, target: Path) -> None:
    """The target is whole or is not there. It holds the players' links, so only its owner may read it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(source, timeout=30)) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
        draft.replace(target)
