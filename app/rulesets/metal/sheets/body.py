"""What Métal's investigators and creatures share: being unconscious or dead."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Character, Sign
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.words import Phrase, _

Condition = Literal["unconscious", "dead"]

CONDITIONS: dict[Condition, Phrase] = {"unconscious": _("Unconscious"), "dead": _("Dead")}


class MetalBody(Character):
    down: Condition | None = None

    @property
    def dead(self) -> bool:
        return self.down == "dead"

    def unable(self) -> Phrase | None:
        if self.dead:
            return _("{name} is dead.", name=self.name)
        return _("{name} is unconscious.", name=self.name) if self.down else None

    def signs(self, keeper: bool = False) -> Sequence[Sign]:
        return [Sign(CONDITIONS[self.down], "bad")] if self.down else []


class Downed(Fact, tag="metal.downed"):
    notable: ClassVar = True

    condition: Condition
    present: bool

    def told(self) -> Telling:
        name = CONDITIONS[self.condition]
        return Telling(name, tone="bad") if self.present else Telling(_("No longer: {state}", state=name), tone="good")


def lay_out(play: Play, who: MetalBody, down: Condition | None) -> None:
    if (condition := down or who.down) and down != who.down:
        play.tell_all(play.put(who.but(down=down)), Downed(condition=condition, present=down is not None))


class SetMetalCondition(Command):
    """Say by hand that someone is unconscious or dead, or no longer is."""

    label: ClassVar[Phrase] = _("Changing a condition")

    type: Literal["set_condition"] = "set_condition"
    investigator: Id = Field(description="Or a creature.")
    condition: Condition
    present: bool = True

    def apply(self, play: Play) -> None:
        who = play.get(MetalBody, self.investigator)
        if self.present or who.down == self.condition:
            lay_out(play, who, self.condition if self.present else None)
