"""The demo's scenario. It comes in as any folder of notes would."""

from dataclasses import dataclass
from functools import cache

from app.content import NOTES, load
from app.engine.play import Play
from app.features.books.library import Tome
from app.features.demo.ready_made import in_language
from app.features.run_sheet.cues import WriteCue
from app.features.run_sheet.scenes import PlayScene, Scene
from app.features.scenarios.bringing import BringScenario
from app.features.scenarios.notes import Gallery, drafts_of
from app.features.scenarios.parcel import Parcel
from app.words import ENGLISH, Language, Term


@dataclass(frozen=True, slots=True)
class _Cues:
    cues: tuple[dict[str, Term | str | bool | int], ...]


_CUES = load("demo", _Cues).cues


def notes_in(language: Language) -> dict[str, str]:
    folder = f"demo/{language}/"
    notes = {path.removeprefix(folder): text for path, text in NOTES.items() if path.startswith(folder)}
    return notes or notes_in(ENGLISH)


@cache
def _parcel(language: Language) -> Parcel:
    return Parcel(drafts_of(notes_in(language), Gallery(()), split=()))


def write_scenario(play: Play, language: Language) -> None:
    BringScenario(parcel=_parcel(language)).apply(play)
    scenes, book = play.table.all(Scene), play.table.all(Tome)[1].id
    for cue in _CUES:
        fields = {name: book if value == "book" else in_language(value, language) for name, value in cue.items()}
        scene = scenes[int(str(fields.pop("scene"))) - 1]
        WriteCue.model_validate({"scene": scene.id, "act": fields.pop("act"), "fields": fields}).apply(play)
    PlayScene(scene=scenes[0].id).apply(play)
