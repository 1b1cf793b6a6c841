"""One table's Sanity checks, while another sends the heaviest commands that the rules allow."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from app.engine.clock import LONGEST_DAYS
from benchmarks.campaign import CHARACTERISTICS, mid_campaign
from benchmarks.figures import Figure
from benchmarks.party import CAMPAIGNS, Party, client
from benchmarks.setting import Setting
from benchmarks.wire import Connection
from tools.server import Server

PATIENTS, BELONGINGS = 30, 1000


def _heaviest(http: httpx.Client) -> dict[str, Callable[[], object]]:
    party = Party(http, http.post(CAMPAIGNS, json={"name": "The asylum", "ruleset": "seventh"}))
    ids = [
        party.do("add_investigator", name=f"Patient {number}", characteristics=CHARACTERISTICS)["id"]
        for number in range(PATIENTS)
    ]
    for id in ids:
        party.do("set_treatment", investigator=id, kind="therapy", skill=90)
    dead = party.do("add_investigator", name="The miser", characteristics=CHARACTERISTICS)["id"]
    for number in range(BELONGINGS):
        party.do("add_belonging", investigator=dead, name=f"Coin {number}")
    party.do("set_condition", investigator=dead, condition="dead")
    page, horror = party.pages[-1], {"type": "sanity_check", "loss": "100D10/100D10"}
    copies: list[Party] = []
    return {
        "odds": lambda: http.post(f"{page.path}odds", data=horror, headers={"Cookie": page.cookie}).raise_for_status(),
        "an heir": lambda: party.do("lay_to_rest", investigator=dead, heir=ids[0]),
        "a century of therapy": lambda: party.do("advance_time", days=LONGEST_DAYS),
        "a duplicate of that": lambda: copies.append(party.duplicate()),
        "deleting the duplicate": lambda: copies.pop().delete(),
        "undoing the century": lambda: party.do("undo"),
        "redoing it": lambda: party.do("redo"),
    }


def _waits(server: Server) -> tuple[float, dict[str, tuple[float, float]]]:
    """The usual wait, and for each heavy command its own seconds and the neighbour's worst wait."""
    with ExitStack() as stack:
        http, others = (stack.enter_context(client(server.url)) for _each in range(2))
        heavy, party = _heaviest(others), Party.opening(http, mid_campaign(http))
        connection, pool = (
            stack.enter_context(closing(Connection(server.port))),
            stack.enter_context(ThreadPoolExecutor()),
        )

        def wait() -> float:
            """A loss of nothing, so that it can be sent without end, and needs no undo between two."""
            request, start = party.sanity_check(loss="0/0"), time.perf_counter()
            connection.socket.sendall(request)
            connection.expect(200)
            return (time.perf_counter() - start) * 1000

        usual, worst = median(wait() for _each in range(200)), {}
        for name, command in heavy.items():
            running, start, waits = pool.submit(command), time.perf_counter(), [wait()]
            while not running.done():
                time.sleep(0.01)
                waits.append(wait())
            running.result()
            worst[name] = time.perf_counter() - start, max(waits)
        return usual, worst


def measure(setting: Setting) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        for database, server in (("Postgres", setting.lucid()), ("SQLite", Server({"LUCID_DATA_DIR": folder}))):
            with server:
                usual, worst = _waits(server)
            parts = (f"{name}, {seconds:.1f} s: {most:.0f} ms" for name, (seconds, most) in worst.items())
            ratio, detail = max(most for _seconds, most in worst.values()) / usual, "; ".join(parts)
            yield Figure(
                f"A neighbour's worst wait, on {database}", ratio, "×", 40, 10, f"usually {usual:.1f} ms; {detail}"
            )
