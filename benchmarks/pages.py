"""The same table with a case file of 2,000 pages and of 20."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from statistics import median

from benchmarks.campaign import mid_campaign
from benchmarks.case_file import add_a_case_file
from benchmarks.check import WARM_UP, Evening
from benchmarks.figures import Figure
from benchmarks.journal import opening
from benchmarks.party import Party, client
from benchmarks.setting import Setting
from benchmarks.wire import Connection, get

FEW, MANY = 20, 2000
# One that is on every page, one that is on few, and two at once.
_SEARCHES = ("tide", "leaf 7", "tide lant")


def measure(setting: Setting) -> Iterator[Figure]:
    with ExitStack() as stack:
        lucid = stack.enter_context(setting.lucid())
        http = stack.enter_context(client(lucid.url))
        file = mid_campaign(http)
        parties = [Party.opening(http, file) for _count in (FEW, MANY)]
        add_a_case_file(parties[1], MANY - FEW, "Fen")
        setting.settle()
        evenings = [Evening(lucid, party, stack) for party in parties]
        connection = stack.enter_context(closing(Connection(lucid.port)))

        def turn(evening: Evening, number: int) -> Sequence[float]:
            dashboard, words = evening.party.pages[-1], _SEARCHES[number % len(_SEARCHES)].replace(" ", "+")
            times = evening.check().milliseconds, opening(connection, dashboard)
            start = time.perf_counter()
            connection.socket.sendall(get(f"{dashboard.path}case/search?words={words}", {"Cookie": dashboard.cookie}))
            connection.expect(200)
            return *times, (time.perf_counter() - start) * 1000

        turns = [[turn(each, number) for each in evenings] for number in range(WARM_UP + setting.samples)][WARM_UP:]

    few, many = ([median(times) for times in zip(*side, strict=True)] for side in zip(*turns, strict=True))
    for place, name in enumerate(("A Sanity check", "Opening the dashboard")):
        detail = f"{many[place]:.1f} ms against {few[place]:.1f} ms"
        yield Figure(f"{name}, with {MANY:,} pages against {FEW}", many[place] / few[place], "×", 1.3, detail=detail)
    detail = f"{many[2]:.1f} ms against {many[0]:.1f} ms"
    yield Figure(f"A search of {MANY:,} pages, against a Sanity check", many[2] / many[0], "×", 3, detail=detail)
