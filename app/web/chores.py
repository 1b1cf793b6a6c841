"""What a worker does beside answering: daily backups, tidying up, and noticing that it is alone."""

import asyncio
import logging
import multiprocessing
import signal
import sqlite3
import threading
from datetime import date
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncEngine

from app.store.backups import back_up_daily
from app.store.failures import DATABASE_ERRORS, cause_of
from app.store.full_disk import keep_room
from app.store.unfinished import erase_abandoned

_FIRST_BACKUP, _HOUR = 60, 3600

log = logging.getLogger(__name__)


async def look_after(database: Path) -> None:
    """Runs until cancelled."""
    await asyncio.to_thread(keep_room, database)
    await asyncio.sleep(_FIRST_BACKUP)
    while True:
        try:
            await asyncio.to_thread(back_up_daily, database, date.today())
        except (OSError, sqlite3.Error) as error:
            log.warning("Could not make today's backup: %s", error)
        await asyncio.to_thread(keep_room, database)
        await asyncio.sleep(_HOUR)


async def clear_up_after_crashes(engine: AsyncEngine) -> None:
    """Runs until cancelled."""
    while True:
        try:
            await erase_abandoned(engine)
        except DATABASE_ERRORS as error:
            log.warning("Could not erase an unfinished campaign: %r", cause_of(error))
        await asyncio.sleep(_HOUR)


def stop_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port, and go on serving."""
    if parent := multiprocessing.parent_process():

        def wait() -> None:
            parent.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=wait, daemon=True).start()
