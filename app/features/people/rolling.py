"""Rolling for a person, alone or against an investigator."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.models.fields import Id, Name, Points
from app.engine.play import Play
from app.engine.table import Table
from app.features.board.finds import page_of_kind
from app.features.pages.pages import Leaf
from app.features.people.talents import Talent, Talents
from app.refusal import NotFound, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _, fold, spellings


def talent_named(table: Table, person: Leaf, name: str) -> Talent | None:
    talents = Talents.of(table).of_person(table, person)
    return next((each for each in talents if fold(name) in map(fold, (each.key, *spellings(each.name)))), None)


class _PersonRoll(Command):
    person: Id = Field(description="A page.")
    talent: Name = Field(description="A skill or a characteristic.")
    value: Points | None = Field(default=None, description="In place of what their page gives.")

    def read(self, table: Table) -> tuple[str, Talent]:
        person, most = page_of_kind(table, "person", self.person), Talents.of(table).most
        talent = talent_named(table, person, self.talent)
        if self.value is not None:
            if not 1 <= self.value <= most:
                raise Refusal(Code.INVALID, _("This must be a number from 1 to {most}.", most=most), field="value")
            return person.title, (talent or Talent(self.talent, self.talent))._replace(value=self.value)
        if talent is None:
            reason = _("The page of {name} gives no number for “{skill}”.", name=person.title, skill=self.talent)
            raise NotFound(reason, field="value")
        return person.title, talent


class RollForPerson(_PersonRoll):
    """Roll one of a person's numbers (`check`, or `pool`). Only the keeper sees it."""

    label: ClassVar[Phrase] = _("A skill roll")

    type: Literal["roll_for_person"] = "roll_for_person"

    def apply(self, play: Play) -> None:
        Talents.of(play.table).roll(play, *self.read(play.table))


class OpposePerson(_PersonRoll):
    """An investigator's `skill` against one of a person's numbers, with the rolls of the ruleset's opposed roll."""

    label: ClassVar[Phrase] = _("An opposed roll")

    type: Literal["oppose_person"] = "oppose_person"
    investigator: Id
    skill: Name
    secret: bool = False

    def apply(self, play: Play) -> None:
        Talents.of(play.table).oppose(play, *self.read(play.table), self.investigator, self.skill, self.secret)
