"""What a worker does beside answering: daily backups, tidying up, and noticing that it is alone."""

import asyncio
import gc
import logging
import multiprocessing
import signal
import sqlite3
import sys
import threading
from datetime import date
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncEngine

from app.store.backups import back_up_daily
from app.store.failures import DATABASE_ERRORS, cause_of
from app.store.full_disk import keep_room
from app.store.unfinished import erase_abandoned

_FIRST_BACKUP, _HOUR = 60, 3600
_HEAP_LOOKED_AT_EVERY = 30
_NEVER = 1_000_000_000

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


def tune_the_interpreter() -> None:
    # What has been imported lives for ever, and every table waits while the collector walks it.
    gc.freeze()
    # A pause grows with all that was made since the last one, so the young are collected in small lots.
    gc.set_threshold(2_000, 0, _NEVER)
    # A long command runs in a thread, and another table's command waits this long at each of its many turns.
    sys.setswitchinterval(0.0001)


async def collect_garbage() -> None:
    """The whole heap, which stops every table: only once it has doubled, or has grown and nobody is playing."""
    live = blocks = sys.getallocatedblocks()
    collections = 0
    while True:
        await asyncio.sleep(_HEAP_LOOKED_AT_EVERY)
        earlier, blocks = blocks, sys.getallocatedblocks()
        before, collections = collections, gc.get_stats()[1]["collections"]
        # At two looks running, since a long command swells the heap for a moment with what is not garbage.
        if min(earlier, blocks) > (1.1 if collections == before else 2) * live:
            gc.collect()
            live = sys.getallocatedblocks()


def stop_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port, and go on serving."""
    if parent := multiprocessing.parent_process():

        def wait() -> None:
            parent.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=wait, daemon=True).start()
