"""The run sheet, which only the keeper sees."""

from typing import NamedTuple

from app.engine.commands import CueKind
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.books.library import Tome
from app.features.fights.creatures import Species
from app.features.handouts.handouts import Handout
from app.features.handouts.views import numbered_titles
from app.features.presence.whereabouts import present
from app.features.run_sheet.cues import Cue
from app.features.run_sheet.scenes import Scene, current_scene


class CueView(NamedTuple):
    id: str
    kind: CueKind
    label: str
    fired: bool
    # For a cue that goes to one: whom it may, the likeliest first.
    people: tuple[Choice, ...] | None


class SceneView(NamedTuple):
    id: str
    number: int
    title: str
    notes: str
    current: bool
    cues: tuple[CueView, ...]
    before: str | None
    after: str | None


def _label(table: Table, cue: Cue) -> str:
    fields = {name: str(value) for name, value in cue.fields.items()}
    if species := table.find(Species, fields.get("species")):
        if cue.kind(table) == "horror":
            return f"{species.name} {(species.horror() or {}).get('loss', '')}".strip()
        return f"{fields['count']} × {species.name}" if fields.get("count", "1") != "1" else species.name
    if written := table.find(Handout, fields.get("handout")) or table.find(Tome, fields.get("tome")):
        return written.title
    return " ".join(fields[name] for name in table.ruleset.commands[cue.act].cue_label if name in fields)


def _cue(table: Table, cue: Cue) -> CueView:
    kind = cue.kind(table)
    people = sorted(present(table), key=lambda e: (e.unable() is not None, kind == "delusion" and not e.insane))
    choices = tuple(Choice(each.id, each.name) for each in people) if cue.goes_to_one(table) else None
    return CueView(cue.id, kind, _label(table, cue), cue.fired, choices)


def scene_view(table: Table, scene: Scene) -> SceneView:
    ids = [None, *(each.id for each in table.all(Scene)), None]
    number, cues = ids.index(scene.id), tuple(_cue(table, each) for each in table.all(Cue) if each.scene == scene.id)
    return SceneView(scene.id, number, scene.title, scene.notes, scene.current, cues, ids[number - 1], ids[number + 1])


def scene_slot(viewer: Viewer) -> Screen:
    table = viewer.table
    scene = current_scene(table)
    return {"scene": [Region(f"scene-{scene.id}", "run_sheet/scene.html", scene_view(table, scene))] if scene else []}


def scenes_dialog(viewer: Viewer) -> Context:
    table = viewer.table
    return {
        "scenes": {each.id: scene_view(table, each) for each in table.all(Scene)},
        "handouts": numbered_titles(table),
        "bestiary": [(each.id, each.name) for each in table.all(Species)],
        "tomes": [(each.id, each.title) for each in table.all(Tome)],
    }
