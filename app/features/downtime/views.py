"""The keeper's clock, and a downtime that has stopped."""

from datetime import datetime
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.clock import Clock, span
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.downtime.downtime import Downtime
from app.features.fights.order import Fighter
from app.features.fights.rounds import in_peril
from app.features.reminders.reminders import Reminder


class ClockView(NamedTuple):
    now: datetime
    round: int
    # Otherwise the button that ends a round is out of sight.
    counts_rounds: bool


def clock_slots(viewer: Viewer) -> Screen:
    clock = viewer.table.the(Clock)
    left = (span(each.end - clock.minute) if each.end > clock.minute else None for each in viewer.table.all(Downtime))
    return {
        **single_region(
            "clock", "downtime/clock.html", ClockView(clock.now, clock.round, _counts_rounds(viewer.table))
        ),
        "queue": [Region("downtime", "downtime/downtime.html", each) for each in left],
    }


def _counts_rounds(table: Table) -> bool:
    in_a_bout = any(each.in_bout for each in table.all(Investigator))
    return bool(table.the(Clock).round or table.all(Fighter) or in_a_bout or in_peril(table))


def time_dialog(viewer: Viewer) -> Context:
    return {"clock": viewer.table.the(Clock), "reminders": viewer.table.all(Reminder)}
