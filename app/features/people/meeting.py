"""Who is on the scene, and whom the investigators have met."""

from collections.abc import Collection, Hashable
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command, GroupCommand
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.board.finds import give_page, page_of_kind
from app.features.pages.pages import Leaf
from app.features.run_sheet.scenes import current_scene
from app.words import Phrase, _


class OnScene(Thing, tag="on_scene"):
    """A person has a card on the dashboard, until the scene changes."""

    shelf: ClassVar[str] = "on_scene"
    counted_as: ClassVar = _("people on the scene")
    most: ClassVar[int] = 50

    person: str
    scene: str | None

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.person,)

    def unique_keys(self) -> Collection[Hashable]:
        return [self.person]

    def settle(self, play: Play) -> None:
        page = play.table.find(Leaf, self.person)
        if page is None or page.kind != "person" or self.scene != _scene(play.table):
            play.remove(self)


def _scene(table: Table) -> str | None:
    return scene.id if (scene := current_scene(table)) else None


def on_scene(table: Table, person: str) -> OnScene | None:
    return next((each for each in table.all(OnScene) if each.person == person), None)


def _bring_on(play: Play, person: Leaf) -> None:
    if not on_scene(play.table, person.id):
        play.add(OnScene(person=person.id, scene=_scene(play.table)))


class Meet(GroupCommand):
    """Bring a person on the scene. Players get the name that they go by and their portrait, and nothing else."""

    label: ClassVar[Phrase] = _("Meeting somebody")
    cue_kind: ClassVar = "person"

    type: Literal["meet"] = "meet"
    person: Id = Field(description="A page.")

    def apply(self, play: Play) -> None:
        _bring_on(play, give_page(play, self, "person", self.person))


class StagePerson(Command):
    """Give a person a card on the dashboard, or take it away. No player is told."""

    label: ClassVar[Phrase] = _("Who is on the scene")

    type: Literal["stage_person"] = "stage_person"
    person: Id = Field(description="A page.")
    on: bool = True

    def apply(self, play: Play) -> None:
        person = page_of_kind(play.table, "person", self.person)
        if self.on:
            _bring_on(play, person)
        elif there := on_scene(play.table, person.id):
            play.remove(there)
