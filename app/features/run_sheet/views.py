"""The run sheet, which only the keeper sees."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from app.engine.commands import CueKind
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Region, Screen, Viewer
from app.features.books.library import Tome
from app.features.fights.creatures import Species
from app.features.handouts.views import numbered_titles
from app.features.pages.pages import Page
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
    # With its number, unless the title has one.
    heading: str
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
    pages = (table.find(Page, fields.get(name)) for name in ("handout", "clue", "person", "place", "page"))
    written = next(filter(None, pages), None) or table.find(Tome, fields.get("tome"))
    own = " ".join(fields[name] for name in table.ruleset.commands[cue.act].cue_label if name in fields)
    return " → ".join(filter(None, (own, written.title if written else "")))


def _cue(table: Table, cue: Cue) -> CueView:
    kind = cue.kind(table)
    people = sorted(present(table), key=lambda e: (e.unable() is not None, kind == "delusion" and not e.insane))
    choices = tuple(Choice(each.id, each.name) for each in people) if cue.goes_to_one(table) else None
    return CueView(cue.id, kind, _label(table, cue), cue.fired, choices)


def scene_view(table: Table, scene: Scene) -> SceneView:
    return next(scene_views(table, scene.id))


def scene_views(table: Table, only: str | None = None) -> Iterator[SceneView]:
    scenes, cues = table.all(Scene), defaultdict(list)
    for cue in table.all(Cue):
        cues[cue.scene].append(cue)
    for at, scene in enumerate(scenes):
        if only in (None, scene.id):
            own = tuple(_cue(table, each) for each in cues[scene.id])
            before, after = (scenes[near].id if 0 <= near < len(scenes) else None for near in (at - 1, at + 1))
            yield SceneView(
                id=scene.id,
                number=at + 1,
                title=scene.title,
                heading=scene.title if scene.is_numbered else f"{at + 1}. {scene.title}",
                notes=scene.notes,
                current=scene.current,
                cues=own,
                before=before,
                after=after,
            )


def scene_slot(viewer: Viewer) -> Screen:
    table = viewer.table
    scene = current_scene(table)
    return {"scene": [Region(f"scene-{scene.id}", "run_sheet/scene.html", scene_view(table, scene))] if scene else []}


def cues_dialog(viewer: Viewer) -> Context:
    table = viewer.table
    return {
        "scene": scene_view(table, table.get(Scene, viewer.asked.get("scene"))),
        "handouts": numbered_titles(table),
        "bestiary": [(each.id, each.name) for each in table.all(Species)],
        "tomes": [(each.id, each.title) for each in table.all(Tome)],
    }
