"""Those whom a newcomer may choose to play."""

from typing import NamedTuple

from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer
from app.features.presence.whereabouts import party
from app.features.seating.seating import unplayed
from app.features.sheets.views import Face, face


class Candidate(NamedTuple):
    face: Face
    free: bool


def candidates(table: Table) -> list[Candidate]:
    """Anybody may hold the invitation, so it tells nothing of how they fare."""
    free = unplayed(table)
    return [Candidate(face(table, each)._replace(signs=()), each in free) for each in party(table)]


def candidate_slots(viewer: Viewer) -> Screen:
    offered = candidates(viewer.perceived)
    return {"candidates": [Region(f"candidate-{e.face.id}", "sheets/candidate.html", e) for e in offered]}
