"""What a player has rolled lately, kept within reach."""

from app.engine.views.screens import Screen, Viewer, single_region

KEPT = 3


def recent_slot(viewer: Viewer) -> Screen:
    who = viewer.who
    rolled = (line.fact.skill_rolled for line in reversed(viewer.journal.get(who, ())) if line.about == who)
    return single_region("rolled", "rolls/recent.html", tuple(dict.fromkeys(filter(None, rolled)))[:KEPT])
