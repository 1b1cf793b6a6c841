"""What someone wears against blows."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Character
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Score
from app.engine.play import Play
from app.words import Phrase, _


class ArmourWorn(Fact, tag="armour_worn"):
    # A number, or dice.
    points: int | str

    def told(self) -> Telling:
        return Telling(_("{name} {value}", name=_("Armour"), value=self.points), tone="quiet")


class WearArmour(Command):
    """Say how much armour someone has."""

    label: ClassVar[Phrase] = _("Armour")

    type: Literal["wear_armour"] = "wear_armour"
    investigator: Id = Field(description="Or a creature.")
    armour: Score = 0

    def apply(self, play: Play) -> None:
        who = play.put(play.get(Character, self.investigator).but(armour=self.armour))
        play.tell_player(who, ArmourWorn(points=self.armour))
