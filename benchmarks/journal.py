"""The same table with 100,000 journal entries and with 100."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from statistics import median

from benchmarks.campaign import mid_campaign
from benchmarks.check import WARM_UP, Evening
from benchmarks.figures import Figure
from benchmarks.party import Page, Party, client
from benchmarks.setting import Setting
from benchmarks.wire import Connection, get

SHORT, LONG = 100, 100_000
_NAMES = (
    "A Sanity check",
    "Opening the dashboard",
    "Opening it on a worker whose copy is stale",
)


def with_entries(file: bytes, count: int) -> bytes:
    """It ends with the same entries however long it is, so that the pages show the same."""
    document = json.loads(file)
    latest = document["journal"][-SHORT:]
    earlier = [latest[n % SHORT] | {"id": f"{n:016x}", "action": f"{n:016x}"} for n in range(count - SHORT)]
    return json.dumps(document | {"journal": [*earlier, *latest]}, separators=(",", ":")).encode()


def measure(setting: Setting) -> Iterator[Figure]:
    with ExitStack() as stack:
        lucid, other = stack.enter_context(setting.lucid()), stack.enter_context(setting.lucid())
        http = stack.enter_context(client(lucid.url))
        file = mid_campaign(http)
        parties = [Party.opening(http, with_entries(file, count)) for count in (SHORT, LONG)]
        setting.settle()
        evenings = [Evening(lucid, party, stack) for party in parties]
        here, there = (stack.enter_context(closing(Connection(each.port))) for each in (lucid, other))

        def turn(evening: Evening) -> Sequence[float]:
            dashboard = evening.party.pages[-1]
            return evening.check().milliseconds, opening(here, dashboard), opening(there, dashboard)

        turns = [[turn(each) for each in evenings] for _ in range(WARM_UP + setting.samples)][WARM_UP:]

    for place, name in enumerate(_NAMES):
        short, long = (median(each[place] for each in side) for side in zip(*turns, strict=True))
        detail = f"{long:.1f} ms against {short:.1f} ms"
        yield Figure(f"{name}, with {LONG:,} entries against {SHORT}", long / short, "×", 1.3, 1.05, detail)


def opening(connection: Connection, page: Page) -> float:
    request = get(page.path, {"Cookie": page.cookie, "Accept-Encoding": "gzip"})
    start = time.perf_counter()
    connection.socket.sendall(request)
    connection.expect(200)
    return (time.perf_counter() - start) * 1000
