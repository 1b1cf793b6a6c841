"""A campaign's name and date, and its settings."""

from app.engine.clock import Clock
from app.engine.setup import Setup
from app.engine.views.layout import Context
from app.engine.views.screens import Screen, Viewer, single_region


def title_slot(viewer: Viewer) -> Screen:
    return single_region("title", "campaigns/title.html", viewer.table.the(Setup).name)


def date_slot(viewer: Viewer) -> Screen:
    return single_region("date", "campaigns/date.html", (viewer.table.the(Setup).name, viewer.table.the(Clock).now))


def settings_dialog(viewer: Viewer) -> Context:
    return {"setup": viewer.table.the(Setup)}
