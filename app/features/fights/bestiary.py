"""Writing creatures down, bringing them on, and showing them to the party."""

import builtins
from collections.abc import Mapping, Sequence
from itertools import count, islice
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, GroupCommand, Made, WritingCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, Id, Ids, Label, LongText, Name
from app.engine.play import Play
from app.features.fights.commands import StartFight
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import Fighter
from app.refusal import Conflict, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

Count = Annotated[int, Field(ge=1, le=50), WHOLE]


class BestiaryChanged(Fact, tag="bestiary_changed"):
    names: tuple[str, ...]
    change: Literal["written", "removed", "brought", "gone"]

    def told(self) -> Telling:
        texts = {
            "written": _("Written in the bestiary: {name}", name=self.names),
            "removed": _("Taken out of the bestiary: {name}", name=self.names),
            "brought": _("On the scene: {name}", name=self.names),
            "gone": _("Gone from the scene: {name}", name=self.names),
        }
        return Telling(texts[self.change], tone="quiet")


class AddSpecies(WritingCommand):
    label: ClassVar[Phrase] = _("Writing in the bestiary")

    type: Literal["add_species"] = "add_species"
    species: Id | None = None
    name: Name
    seen_as: Label = Field(default="", description="What the players know it as. Blank, they learn its name.")
    notes: LongText = Field(default="", description="For the keeper only.")

    def write(self, play: Play, kind: builtins.type[Species], **read: object) -> Made:
        """`read` replaces the fields that are not stored as they were typed."""
        fields = self.model_dump(include=set(kind.model_fields)) | read
        old = play.get(Species, self.species) if self.species else None
        species = play.put(self.rewritten(old, fields)) if old else play.add(kind.model_validate(fields))
        play.note(BestiaryChanged(names=(species.name,), change="written"))
        return Made(species.id)


class RemoveSpecies(Command):
    """Take an entry out of the bestiary."""

    label: ClassVar[Phrase] = _("Writing in the bestiary")

    type: Literal["remove_species"] = "remove_species"
    species: Id

    def apply(self, play: Play) -> None:
        species = play.get(Species, self.species)
        if any(each.species == species.id for each in play.table.all(Creature)):
            raise Conflict(Code.ON_THE_SCENE, _("Some of these are on the scene. Send them away first."))
        play.remove(species)
        play.note(BestiaryChanged(names=(species.name,), change="removed"))


class BringCreatures(Command):
    """Put some of a species on the scene, each with its own dice. Answers the first one's id."""

    label: ClassVar[Phrase] = _("Bringing creatures on")
    cue_kind: ClassVar = "creature"

    type: Literal["bring_creatures"] = "bring_creatures"
    species: Id
    count: Count = 1
    fight: bool = Field(default=False, description="They join the fight, or start one with the party.")
    against: Ids | None = Field(default=None, description="Whom they fight, if not the whole party.")

    def apply(self, play: Play) -> Made:
        species = play.get(Species, self.species)
        name, taken = species.seen_as or species.name, {each.name for each in play.table.all(Creature)}
        numbers = count(2 if name in taken else 1)
        names = (f"{name} {n}" if n > 1 or self.count > 1 else name for n in numbers)
        brought = [species.spawn(play, each) for each in islice((n for n in names if n not in taken), self.count)]
        brought = [play.put(each.but(imagined=play.figment)) for each in brought]
        play.note(BestiaryChanged(names=tuple(each.name for each in brought), change="brought"))
        if self.fight:
            join_fight(play, brought, self.against or ())
        return Made(brought[0].id)


def join_fight(play: Play, creatures: Sequence[Creature], against: Sequence[str]) -> None:
    under_way = any(play.table.find(Investigator, each.who) for each in play.table.all(Fighter))
    party = against or (() if under_way else StartFight().party(play.table))
    StartFight(fighters=(*party, *(each.id for each in creatures))).apply(play)


class RemoveCreature(Command):
    """Send a creature away."""

    label: ClassVar[Phrase] = _("Sending a creature away")

    type: Literal["remove_creature"] = "remove_creature"
    creature: Id

    def apply(self, play: Play) -> None:
        creature = play.get(Creature, self.creature)
        play.dismiss(creature)
        play.note(BestiaryChanged(names=(creature.name,), change="gone"))


def horror_of(species: Species) -> Mapping[str, object]:
    if (horror := species.horror()) is None:
        raise Refusal(Code.NO_HORROR, _("There is nothing dreadful in seeing {name}.", name=species.name))
    return horror


class ShowCreature(GroupCommand):
    """Have investigators meet a species: its Sanity check, or its Tension."""

    label: ClassVar[Phrase] = _("A horror")
    cue_kind: ClassVar = "horror"

    type: Literal["show_creature"] = "show_creature"
    species: Id

    def apply(self, play: Play) -> None:
        horror = horror_of(play.get(Species, self.species))
        shared = self.model_dump(include={"investigator", "investigators", "force"})
        play.table.ruleset.commands[str(horror["type"])].model_validate({**horror, **shared}).apply(play)
