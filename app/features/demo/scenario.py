"""The demo's scenario: a quarter of an hour at Gull Point."""

from dataclasses import dataclass

from app.content import load
from app.engine.play import Play
from app.features.books.library import Tome
from app.features.demo.ready_made import in_language
from app.features.fights.creatures import Species
from app.features.handouts.handouts import WriteHandout
from app.features.run_sheet.cues import WriteCue
from app.features.run_sheet.scenes import PlayScene, WriteScene
from app.words import Language, Term


@dataclass(frozen=True, slots=True)
class _Scene:
    title: Term
    notes: Term
    cues: tuple[dict[str, Term | str | bool], ...]


@dataclass(frozen=True, slots=True)
class _Scenario:
    telegram: dict[str, Term | str]
    scenes: tuple[_Scene, ...]


_SCENARIO = load("demo", _Scenario)


def write_scenario(play: Play, language: Language) -> None:
    things: dict[object, str | None] = {
        "telegram": WriteHandout.model_validate(in_language(_SCENARIO.telegram, language)).apply(play).id,
        "book": play.table.all(Tome)[1].id,
        "monster": play.table.all(Species)[0].id,
    }
    ids = []
    for scene in _SCENARIO.scenes:
        ids.append(WriteScene(title=scene.title.said(language), notes=scene.notes.said(language)).apply(play).id)
        for cue in scene.cues:
            fields = {name: things.get(value) or in_language(value, language) for name, value in cue.items()}
            WriteCue.model_validate({"scene": ids[-1], "act": fields.pop("act"), "fields": fields}).apply(play)
    PlayScene(scene=ids[0]).apply(play)
