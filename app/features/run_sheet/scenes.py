"""Scenes."""

from collections.abc import Collection, Hashable
from itertools import accumulate
from typing import ClassVar, Literal, Self

from pydantic import Field

from app.engine.commands import Command, Made, WritingCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name, PageText
from app.engine.play import Play
from app.engine.table import Table
from app.features.pages.names import is_numbered, numbering, words_of
from app.features.pages.pages import Kind, Page
from app.features.pages.saving import save_page
from app.words import Phrase, Words, _


class Scene(Page, tag="scene"):
    """Scenes are ordered by rank."""

    shelf: ClassVar[str] = "scenes"
    counted_as: ClassVar = _("scenes")
    most: ClassVar[int] = 2000

    notes: str = ""
    current: bool = False

    @property
    def kind(self) -> Kind:
        return "scene"

    @property
    def body(self) -> str:
        return self.notes

    def with_body(self, text: str) -> Self:
        return self.but(notes=text)

    @property
    def is_numbered(self) -> bool:
        """Its title has a number of its own, which a list must not double."""
        return is_numbered(self.title)

    def unique_keys(self) -> Collection[Hashable]:
        return ["current"] if self.current else ()


def current_scene(table: Table) -> Scene | None:
    return next((each for each in table.all(Scene) if each.current), None)


class SceneChanged(Fact, tag="scene_changed"):
    title: str
    # Older journals hold the first two.
    change: Literal["written", "removed", "begun"]

    def told(self) -> Telling:
        says_so = numbering(self.title) or words_of(self.title.partition(":")[0]) == ["scene"]
        texts: dict[str, Words] = {
            "written": _("Written in the run sheet: {name}", name=self.title),
            "removed": _("Taken out of the run sheet: {name}", name=self.title),
            "begun": self.title if says_so else _("Scene: {name}", name=self.title),
        }
        return Telling(texts[self.change], tone="plain" if self.change == "begun" else "quiet")


class WriteScene(WritingCommand):
    """Add a scene at the end of the run sheet, or with `scene` rewrite one. Players never see any of it."""

    label: ClassVar[Phrase] = _("Writing the run sheet")

    type: Literal["write_scene"] = "write_scene"
    scene: Id | None = None
    title: Name
    notes: PageText = ""

    def apply(self, play: Play) -> Made:
        fields = self.model_dump(include={"title", "notes"})
        old = play.get(Scene, self.scene) if self.scene else None
        return Made(save_page(play, self.rewritten(old, fields) if old else Scene(**fields)).id)


class MoveScene(Command):
    """Swap a scene with the one before it, or after it."""

    label: ClassVar[Phrase] = _("Writing the run sheet")

    type: Literal["move_scene"] = "move_scene"
    scene: Id
    earlier: bool

    def apply(self, play: Play) -> None:
        scene, scenes = play.get(Scene, self.scene), play.table.all(Scene)
        if 0 <= (index := scenes.index(scene) + (-1 if self.earlier else 1)) < len(scenes):
            ranks = [each.rank for each in scenes]
            scenes.insert(index, scenes.pop(scenes.index(scene)))
            # One that an undo brought back may share its rank with one that was written since.
            for each, rank in zip(scenes, accumulate(ranks, lambda last, own: max(own, last + 1)), strict=True):
                play.put(each.but(rank=rank))


class RemoveScene(Command):
    """Take a scene out of the run sheet, with its cues. What they refer to stays."""

    label: ClassVar[Phrase] = _("Writing the run sheet")

    type: Literal["remove_scene"] = "remove_scene"
    scene: Id

    def apply(self, play: Play) -> None:
        play.get(Scene, self.scene).throw_away(play)


class PlayScene(Command):
    """Put a scene on the dashboard."""

    label: ClassVar[Phrase] = _("Changing scenes")

    type: Literal["play_scene"] = "play_scene"
    scene: Id | None = Field(default=None, description="Left out, the run sheet is put away.")

    def apply(self, play: Play) -> None:
        if old := current_scene(play.table):
            play.put(old.but(current=False))
        if self.scene:
            play.note(SceneChanged(title=play.put(play.get(Scene, self.scene).but(current=True)).title, change="begun"))
