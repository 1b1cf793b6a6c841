"""Hundreds of tables playing at once on one worker, each with six pages open."""

import asyncio
import gc
import random
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from statistics import median, quantiles

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from app.open_files import allow_open_files
from benchmarks.campaign import mid_campaign
from benchmarks.figures import Figure
from benchmarks.party import Party, client
from benchmarks.setting import Setting
from benchmarks.usage import MEASURABLE, peak_megabytes, processor_milliseconds
from tools.server import Server

# Seconds between a table's commands.
EVERY = 10
_PATIENCE = 30


@dataclass(slots=True)
class Tally:
    milliseconds: list[float] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)
    processor: float = 0


def measure(setting: Setting) -> Iterator[Figure]:
    # Another server sets the tables up, so that importing them is not counted in this one's memory.
    with setting.lucid() as stagehand, client(stagehand.url) as http:
        original = Party.opening(http, mid_campaign(http))
        parties = [original.duplicate() for _table in range(setting.tables)]
        for party in parties:
            _tell_apart(party)
        pages = sum(len(party.pages) for party in parties)
    setting.settle()
    allow_open_files(2 * pages)
    with setting.lucid() as lucid:
        tally = asyncio.run(_play(lucid, parties, setting.seconds))
        peak = peak_megabytes(lucid) if MEASURABLE else None

    name, times = f"{len(parties)} tables", tally.milliseconds
    played = f"{len(times) + len(tally.errors)} commands in {setting.seconds} s, {pages} pages open"
    yield Figure(f"{name}: errors", len(tally.errors), "", 0, detail="; ".join([played, *map(repr, tally.errors[:1])]))
    if len(times) > 1:
        detail = (
            f"median {median(times):.1f} ms, worst {max(times):.0f} ms; "
            f"{tally.processor / len(times):.1f} ms of the app's processor time each"
        )
        yield Figure(
            f"{name}: 99th percentile", quantiles(times, n=100, method="inclusive")[-1], " ms", 100, 50, detail
        )
    if peak:
        yield Figure(f"{name}: the app's peak memory", peak, " MB", 600)


def _tell_apart(party: Party) -> None:
    """Sheets that were alike would share their cached skill lists, which real ones do not."""
    for page in party.pages[:-1]:
        skills = {key: random.randint(30, 90) for key in ("listen", "spot_hidden", "psychology", "library_use")}
        party.do("edit_sheet", investigator=page.investigator, skills=skills)


async def _play(server: Server, parties: list[Party], seconds: int) -> Tally:
    tally = Tally()
    async with AsyncExitStack() as stack:
        tables = [(party, await _open_pages(server, party, stack)) for party in parties]
        # This process's own pauses would be counted against the server.
        gc.disable()
        stack.callback(gc.enable)
        start, before = time.perf_counter(), processor_milliseconds(server)
        await asyncio.gather(*(_evening(server, *table, start, start + seconds, tally) for table in tables))
        tally.processor = processor_milliseconds(server) - before
    return tally


async def _open_pages(server: Server, party: Party, stack: AsyncExitStack) -> list[ClientConnection]:
    sockets = []
    # The keeper's page opens last, or it would be sent a frame as each player arrives.
    for page in party.pages:
        address, cookie = f"ws://127.0.0.1:{server.port}{page.live}", {"Cookie": page.cookie}
        # Like a page, it asks now and then whether the server is still there.
        opening = connect(address, additional_headers=cookie, proxy=None, ping_interval=15, open_timeout=_PATIENCE)
        sockets.append(await stack.enter_async_context(opening))
        await sockets[-1].recv()
    return sockets


async def _evening(
    server: Server, party: Party, sockets: list[ClientConnection], start: float, end: float, tally: Tally
) -> None:
    """Timed from when each command was due, so that a stall counts against all that it delays."""
    due, player = start + random.uniform(0, EVERY), 0
    while due < end:
        request = party.sanity_check(player)
        await asyncio.sleep(due - time.perf_counter())
        try:
            async with asyncio.timeout(_PATIENCE):
                await _send(server, request)
                for socket in sockets:
                    await socket.recv(decode=False)
                tally.milliseconds.append((time.perf_counter() - due) * 1000)
        except (OSError, RuntimeError, WebSocketException) as error:
            tally.errors.append(error)
        due, player = due + EVERY, (player + 1) % (len(sockets) - 1)


async def _send(server: Server, request: bytes) -> None:
    """On a new connection, since the server closes one that has been idle for so long."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        writer.write(request)
        if not (status := await reader.readline()).startswith(b"HTTP/1.1 200 "):
            raise RuntimeError(f"the server answered {status!r}")
    finally:
        writer.close()
