"""The journal by game day."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from app.engine.journal import Line
from app.engine.table import Table
from app.features.journal.views import LineView, Passage, marks_by_action


class GameDay(NamedTuple):
    date: date
    # By the id of their first line.
    passages: dict[str, Passage]


def game_days(table: Table, lines: Iterable[Line]) -> list[GameDay]:
    """In the order given, from the table as the reader has it. Within a passage, the oldest line is always first."""
    marks, days = marks_by_action(table), []
    for day, of_the_day in groupby(lines, lambda line: line.at.date()):
        passages = {}
        for (action, at), together in groupby(of_the_day, attrgetter("action", "at")):
            own = sorted(together, key=attrgetter("order"))
            # Whether a notice has been seen is news, not history.
            views = (LineView(day, e.name, e.fact, "false" if marks[action].on(e) == "false" else None) for e in own)
            passages[own[0].id] = Passage(at, tuple(views))
        days.append(GameDay(day, passages))
    return days
