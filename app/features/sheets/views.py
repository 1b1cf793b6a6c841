"""One investigator's sheet, from whichever table it is given: the true one, or the one its player perceives."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from app.engine.characters import Investigator, Sign, Track
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.pictures.likeness import Likeness, cameo, likeness, portrait_of
from app.features.pictures.pictures import Picture
from app.features.presence.fallen import Epitaph
from app.features.presence.whereabouts import Whereabouts, in_sight, is_split, party, whereabouts
from app.features.sheets.display import SheetDisplay
from app.features.sheets.sheets import check_may_write_a_sheet, is_locked
from app.words import _


class Face(NamedTuple):
    """All that anyone at the table may know of an investigator."""

    id: str
    name: str
    occupation: str
    likeness: Likeness
    signs: tuple[Sign, ...]


class Identity(NamedTuple):
    name: str
    occupation: str
    age: int | None
    portrait: str | None
    cameo: Likeness


class SheetView(NamedTuple):
    id: str
    identity: Identity
    tracks: tuple[Track, ...]
    blocks: Mapping[str, object]


def face(table: Table, sheet: Investigator) -> Face:
    signs = tuple(SheetDisplay.of(table).public_signs(sheet))
    return Face(sheet.id, sheet.name, sheet.occupation, likeness(table, sheet), signs)


def face_for(table: Table, sheet: Investigator, onlookers: Sequence[str]) -> Face:
    """With no onlookers, as anyone at all may know them."""
    view = face(table, sheet)
    if table.owned(Epitaph, sheet.id):
        return view
    if whereabouts(table, sheet.id).away:
        return view._replace(signs=(Sign(_("away tonight"), "quiet"),))
    if in_sight(table, sheet, list(onlookers)) if onlookers else not is_split(table):
        return view
    return view._replace(signs=(Sign(_("elsewhere"), "quiet"),) if onlookers else ())


def sheet_view(table: Table, sheet: Investigator) -> SheetView:
    drawn = cameo(sheet.name, sheet.cameo)
    identity = Identity(sheet.name, sheet.occupation, sheet.age, portrait_of(table, sheet), drawn)
    return SheetView(sheet.id, identity, tuple(sheet.tracks()), SheetDisplay.of(table).blocks(sheet))


def sheet_slots(viewer: Viewer) -> Screen:
    table, sheet = viewer.table, viewer.sheet
    view = sheet_view(table, sheet)
    screen = {
        **single_region("identity", "sheets/identity.html", view.identity),
        "tracks": [Region(f"track-{each.key}", "sheets/track.html", each) for each in view.tracks],
    }
    for name, value in view.blocks.items():
        screen |= single_region(name, f"sheets/{name}.html", value)
    # The keeper's are those of the card.
    if not viewer.seat.is_keeper:
        screen |= single_region("signs", "sheets/signs.html", tuple(SheetDisplay.of(table).own_signs(sheet)))
    return screen


def face_regions(faces: Iterable[Face]) -> Screen:
    return {"party": [Region(f"face-{each.id}", "sheets/face.html", each) for each in faces]}


def companion_slots(viewer: Viewer) -> Screen:
    """The other investigators that the player runs, and those of the other players."""
    table, ids = viewer.perceived, viewer.mine
    mine = tuple(face(table, each) for each in viewer.seat.runs(table)) if len(ids) > 1 else ()
    others = (each for each in party(table) if each.id not in ids)
    # Until somebody is placed, all are here and together.
    if table.all(Whereabouts):
        faces = [face_for(table, each, ids) for each in others]
    else:
        faces = viewer.memo.the(_Faces).of(table, others)
    return {**single_region("mine", "sheets/mine.html", mine), **face_regions(faces)}


class _Faces:
    """A face is made again only when its sheet has changed, or the rules, or the pictures."""

    def __init__(self) -> None:
        self._terms: object = None
        self._kept: dict[str, tuple[Investigator, Face]] = {}

    def of(self, table: Table, sheets: Iterable[Investigator]) -> list[Face]:
        terms = table.rules, table.all(Picture)
        kept = self._kept if terms == self._terms else {}
        fresh = {e.id: old if (old := kept.get(e.id)) and old[0] is e else (e, face(table, e)) for e in sheets}
        self._terms, self._kept = terms, fresh
        return [each for _sheet, each in fresh.values()]


def edit_dialog(viewer: Viewer) -> Context:
    return {"sheet": sheet_view(viewer.table, viewer.sheet), "locked": is_locked(viewer.table, viewer.seat)}


def add_dialog(viewer: Viewer) -> Context:
    check_may_write_a_sheet(viewer.table, viewer.seat)
    return {}


def party_dialog(viewer: Viewer) -> Context:
    """For a dialog that chooses among the party."""
    return {"party": [face(viewer.table, each) for each in party(viewer.table)]}
