"""The faces of the people whom the investigators have met."""

from collections.abc import Iterable, Mapping

from app.engine.characters import Character, Investigator
from app.engine.table import Table
from app.features.board.finds import Find
from app.features.pictures.likeness import SHADOW, Likeness, cameo, likeness
from app.features.presence.whereabouts import present

# By name, since a player is not told which page or creature a name stands for.
Faces = Mapping[str, Likeness]


def _faces(finds: Iterable[Find]) -> Faces:
    return {e.title: Likeness(e.picture) if e.picture else cameo(e.title) for e in finds if e.kind == "person"}


def faces_met(table: Table) -> Faces:
    """The faces of everyone on a board. `table` is the one that a viewer may see."""
    return _faces(table.all(Find))


def faces_met_by_all(table: Table) -> Faces:
    boards = [_faces(table.owned(Find, each.id)) for each in present(table)]
    return {name: face for name, face in boards[0].items() if all(name in each for each in boards)} if boards else {}


def face_of(table: Table, who: Character, met: Faces) -> Likeness:
    """Any other creature is a shadow, real or not, so that its face tells a player nothing."""
    return likeness(table, who) if isinstance(who, Investigator) else met.get(who.name, SHADOW)
