"""The keeper's folder of handouts, and those that an investigator holds."""

from collections import Counter

from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer
from app.features.handouts.handouts import Copy, Handout, HandoutView, handout_view


def folder(table: Table) -> list[HandoutView]:
    """The keeper's, each with its text as it was written."""
    return [handout_view(table, each.id, each)._replace(text=each.text) for each in table.all(Handout)]


def numbered_titles(table: Table) -> tuple[tuple[str, str], ...]:
    """A forged version keeps its original's title, so the keeper needs a way to tell them apart."""
    met: Counter[str] = Counter()
    titles = []
    for handout in table.all(Handout):
        met[handout.title] += 1
        titles.append(
            (handout.id, handout.title if met[handout.title] == 1 else f"{handout.title} ({met[handout.title]})")
        )
    return tuple(titles)


def handouts_held(table: Table, investigator: str) -> tuple[HandoutView, ...]:
    return tuple(handout_view(table, c.id, table.get(Handout, c.handout)) for c in table.owned(Copy, investigator))


def handout_slots(viewer: Viewer) -> Screen:
    held = reversed(handouts_held(viewer.table, viewer.who))
    return {"handouts": [Region(f"handout-{each.id}", "handouts/handout.html", each) for each in held]}
