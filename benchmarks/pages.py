"""The same table with a case file of 2,000 pages and of 20."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from random import Random
from statistics import median

from benchmarks.campaign import mid_campaign
from benchmarks.check import WARM_UP, Evening
from benchmarks.figures import Figure
from benchmarks.journal import opening
from benchmarks.party import Party, client
from benchmarks.setting import Setting
from benchmarks.wire import Connection, get

FEW, MANY = 20, 2000
# Of every ten pages.
_FOLDERS = ("Scenes", "Scenes", "NPCs", "NPCs", "Locations", "Clues", "Clues", "Handouts", "Notes", "Notes")
_WORDS_A_PAGE = 400
_VOCABULARY = 20_000
# One that is on every page, one that is on few, and two at once.
_SEARCHES = ("tide", "leaf 7", "tide lant")


def notes(count: int) -> list[tuple[str, tuple[str, str]]]:
    """As the files of a form."""
    chance = Random(0)
    words = ["".join(chance.choices("etaoinshrdlu", k=chance.randint(3, 9))) for _ in range(_VOCABULARY)]
    return [
        (
            "files",
            (
                f"Marsh/{_FOLDERS[number % len(_FOLDERS)]}/Leaf {number}.md",
                f"{' '.join(chance.choices(words, k=_WORDS_A_PAGE))}\n\nThe tide puts out the lantern: a Listen roll, "
                f"then 1/1D6. See [[Leaf {chance.randrange(count)}]] and [[Leaf {chance.randrange(count)}]].",
            ),
        )
        for number in range(count)
    ]


def _furnish(party: Party, count: int) -> None:
    pages = party.bring(notes(count))
    first = {kind: next(each["id"] for each in pages if each["kind"] == kind) for kind in ("scene", "person", "clue")}
    party.do("play_scene", scene=first["scene"])
    party.do("meet", person=first["person"])
    party.do("reveal_clue", clue=first["clue"])
    party.read_notices()


def measure(setting: Setting) -> Iterator[Figure]:
    with ExitStack() as stack:
        lucid = stack.enter_context(setting.lucid())
        http = stack.enter_context(client(lucid.url))
        file = mid_campaign(http)
        parties = [Party.opening(http, file) for _count in (FEW, MANY)]
        for party, count in zip(parties, (FEW, MANY), strict=True):
            _furnish(party, count)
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
