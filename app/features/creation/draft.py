"""An investigator in the making. Nothing is stored until every stage is passed."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from pydantic import Field

from app.engine.commands import ANYONE, Command, Made
from app.engine.models.fields import Age, Id, Label, Name, Remark
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.setup import Setup
from app.features.backstory.backstory import Entry, Heading
from app.features.belongings.belongings import Belonging
from app.features.creation.occupations import Occupation, Occupations
from app.features.creation.stages import Stage, stages_of
from app.features.fights.combat import Combat
from app.features.pictures.likeness import Head
from app.features.sheets.sheets import AddInvestigator
from app.words import Language, Phrase, _, said


def language_of(play: Play) -> Language:
    return play.table.the(Setup).language


class Draft(Command):
    label: ClassVar[Phrase] = _("A new investigator")
    senders: ClassVar[frozenset[Role]] = ANYONE
    is_writing: ClassVar[bool] = True

    type: Literal["create_investigator"] = "create_investigator"
    name: Label = Field(default="", description="Required.")
    calling: Name | None = Field(default=None, description="One of the campaign's occupations, by key or by name.")
    occupation: Label = Field(default="", description="Its name, if it is of one's own making.")
    age: Age | None = Field(default=None, description="Required.")
    backstory: dict[Heading, Remark] = {}
    portrait: Label = ""
    cameo: Head | None = None
    seat: Id | None = None

    @abstractmethod
    def written_up(self, play: Play) -> AddInvestigator:
        """The ruleset's own part of the sheet."""

    def listed_occupation(self, play: Play) -> Occupation | None:
        return Occupations.of(play.table).named(play.table.rules, self.calling) if self.calling else None

    def finish(self, play: Play, investigator: str) -> None:
        """Give the new investigator what the ruleset keeps beside the sheet."""

    def through(self, play: Play, stages: Sequence[Stage[Self]]) -> Self:
        draft = self
        for stage in stages:
            draft = stage.prepared(play, draft)
            stage.check(play, draft)
        return draft

    def apply(self, play: Play) -> Made:
        draft, language = self.through(play, stages_of(play.table)), language_of(play)
        calling = self.listed_occupation(play)
        occupation = self.occupation or (said(calling.name, language) if calling else "")
        made = (
            draft.written_up(play)
            .but(occupation=occupation, age=self.age, portrait=self.portrait or None, cameo=self.cameo, seat=self.seat)
            .apply(play)
        )
        for heading, text in self.backstory.items():
            if text:
                play.add(Entry(owner=made.id, heading=heading, text=text, key_connection=heading == "people"))
        for item in calling.kit if calling else ():
            play.add(Belonging(owner=made.id, name=said(item, language)))
        if calling and calling.weapon:
            play.add(Combat.of(play.table).models[calling.weapon].but(owner=made.id))
        draft.finish(play, made.id or "")
        return made
