"""Keeping Python's own pauses short and rare, since each stops every table."""

import asyncio
import gc
import sys
from collections.abc import Callable
from dataclasses import dataclass

_LOOK_EVERY = 30
_NEVER = 1_000_000_000


def tune_the_interpreter() -> None:
    # What has been imported lives for ever, and every table waits while the collector walks it.
    gc.freeze()
    # A pause grows with all that was made since the last one, so the young are collected in small lots.
    gc.set_threshold(2_000, 0, _NEVER)
    # A long command runs in a thread, and another table's command waits this long at each of its many turns.
    sys.setswitchinterval(0.0001)


@dataclass(slots=True)
class Heap:
    """Judges when a full collection is worth its pause. A load is a count of campaigns and pages held in memory."""

    # In blocks of memory: what is thought to be in use, and the size at the last look.
    needed: int
    size: int
    load: int

    def is_wasteful(self, size: int, load: int, idle: bool) -> bool:
        # A long command swells it for a moment with what is not garbage, so it must be large at two looks running.
        lasting, self.size = min(self.size, size), size
        if load > self.load:
            # Newcomers account for their share of the growth.
            self.needed, self.load = min(size, self.needed * load // max(self.load, 1)), load
        return lasting > (1.1 if idle else 2) * self.needed


async def collect_garbage(load: Callable[[], int]) -> None:
    """Runs until cancelled."""

    def as_it_stands() -> Heap:
        return Heap(needed=sys.getallocatedblocks(), size=0, load=load())

    heap, collections = as_it_stands(), 0
    while True:
        await asyncio.sleep(_LOOK_EVERY)
        before, collections = collections, gc.get_stats()[1]["collections"]
        if heap.is_wasteful(sys.getallocatedblocks(), load(), idle=collections == before):
            gc.collect()
            heap = as_it_stands()
