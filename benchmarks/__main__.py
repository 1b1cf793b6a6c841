"""`run.py bench`: measures what docs/speed.md promises, and prints it as a table."""

import argparse
import signal
import sys

from benchmarks import check, crowd, journal, large, neighbour, pages, weight
from benchmarks.figures import HEADING, Figure
from benchmarks.setting import Setting
from tools.postgres import Cluster, find_postgres
from tools.programs import POSTGRES, provide

MEASURES = {
    "check": check.measure,
    "large": large.measure,
    "neighbour": neighbour.measure,
    "journal": journal.measure,
    "pages": pages.measure,
    "crowd": crowd.measure,
    "weight": weight.measure,
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}; by default, all")
    parser.add_argument("--samples", type=int, default=300, help="for check, large, journal and pages (300)")
    parser.add_argument("--tables", type=int, default=500, help="for crowd (500)")
    parser.add_argument("--seconds", type=int, default=60, help="for crowd (60); past 180, its investigators go mad")
    given = parser.parse_args()
    if unknown := set(given.measures) - set(MEASURES):
        parser.error(f"there is no measure called {', '.join(sorted(unknown))}")
    if min(given.samples, given.tables * given.seconds // crowd.EVERY) < 20:
        parser.error("a percentile needs at least 20 samples")
    return given


def main() -> None:
    given = _arguments()
    provide(POSTGRES)
    if (binaries := find_postgres()) is None:
        sys.exit(f"The benchmark needs Postgres. {POSTGRES.how_to_get}")
    figures: list[Figure] = []
    print(HEADING, flush=True)
    for name in given.measures or MEASURES:
        # A cluster each, so that none pays for what another has left behind.
        with Cluster(binaries) as cluster:
            for figure in MEASURES[name](Setting(cluster.url + "postgres", given.samples, given.tables, given.seconds)):
                figures.append(figure)
                print(figure.row, flush=True)
    if missed := [each.name for each in figures if each.verdict == "missed"]:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    # As an exception, so that the servers and the cluster are stopped on the way out.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    main()
