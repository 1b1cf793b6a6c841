"""The usual table, beside one that is ten times the size."""

from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from benchmarks.campaign import mid_campaign
from benchmarks.check import WARM_UP, Evening
from benchmarks.figures import Figure
from benchmarks.party import Party, client
from benchmarks.setting import Setting

SCALE = 10


def measure(setting: Setting) -> Iterator[Figure]:
    with ExitStack() as stack:
        lucid = stack.enter_context(setting.lucid())
        http = stack.enter_context(client(lucid.url))
        parties = [Party.opening(http, mid_campaign(http, scale)) for scale in (1, SCALE)]
        setting.settle()
        evenings = [Evening(lucid, party, stack) for party in parties]
        turns = [[each.check().milliseconds for each in evenings] for _ in range(WARM_UP + setting.samples)][WARM_UP:]
        page = parties[1].pages[0]
        html = http.get(page.path, headers={"Cookie": page.cookie}).raise_for_status().content
    usual, large = map(median, zip(*turns, strict=True))
    detail = f"{large:.1f} ms against {usual:.1f} ms"
    yield Figure("A Sanity check on a table ten times the size", large / usual, "×", 1.5, 1.2, detail)
    yield Figure("A player's page on the large table", len(html) / 1000, " kB", 100, detail="not compressed")
