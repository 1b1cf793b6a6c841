"""The keeper's clock, and a downtime that has stopped."""

from datetime import datetime
from typing import NamedTuple

from app.engine.clock import Clock, span
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.downtime.downtime import Downtime
from app.features.reminders.reminders import Reminder


class ClockView(NamedTuple):
    now: datetime
    round: int


def clock_slots(viewer: Viewer) -> Screen:
    clock = viewer.table.the(Clock)
    left = (span(each.end - clock.minute) if each.end > clock.minute else None for each in viewer.table.all(Downtime))
    return {
        **single_region("clock", "downtime/clock.html", ClockView(clock.now, clock.round)),
        "queue": [Region("downtime", "downtime/downtime.html", each) for each in left],
    }


def time_dialog(viewer: Viewer) -> Context:
    return {"clock": viewer.table.the(Clock), "reminders": viewer.table.all(Reminder)}
