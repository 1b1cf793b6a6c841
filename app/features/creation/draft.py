"""An investigator in the making. Nothing is stored until every stage is passed."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from pydantic import Field

from app.engine.commands import ANYONE, Command, Made
from app.engine.models.fields import Age, Id, Label, Remark
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.setup import Setup
from app.features.backstory.backstory import Entry, Heading
from app.features.belongings.belongings import Belonging
from app.features.creation.occupations import OCCUPATIONS, OccupationKey
from app.features.creation.stages import Creation, Stage
from app.features.fights.combat import Combat
from app.features.pictures.likeness import Head
from app.features.sheets.sheets import AddInvestigator
from app.words import Language, Phrase, _


def language_of(play: Play) -> Language:
    return play.table.the(Setup).language


class Draft(Command):
    label: ClassVar[Phrase] = _("A new investigator")
    senders: ClassVar[frozenset[Role]] = ANYONE
    is_writing: ClassVar[bool] = True

    type: Literal["create_investigator"] = "create_investigator"
    name: Label = Field(default="", description="Required.")
    calling: OccupationKey | None = Field(default=None, description="One of the occupations that come with Lucid.")
    occupation: Label = Field(default="", description="Its name, if it is of one's own making.")
    age: Age | None = Field(default=None, description="Required.")
    backstory: dict[Heading, Remark] = {}
    portrait: Label = ""
    cameo: Head | None = None
    seat: Id | None = None

    @abstractmethod
    def written_up(self) -> AddInvestigator:
        """The ruleset's own part of the sheet."""

    def through(self, play: Play, stages: Sequence[Stage[Self]]) -> Self:
        draft = self
        for stage in stages:
            draft = stage.prepared(play, draft)
            stage.check(play, draft)
        return draft

    def apply(self, play: Play) -> Made:
        draft, language = self.through(play, Creation.of(play.table).stages), language_of(play)
        calling = OCCUPATIONS[self.calling] if self.calling else None
        occupation = self.occupation or (calling.name.said(language) if calling else "")
        made = (
            draft.written_up()
            .but(occupation=occupation, age=self.age, portrait=self.portrait or None, cameo=self.cameo, seat=self.seat)
            .apply(play)
        )
        for heading, text in self.backstory.items():
            if text:
                play.add(Entry(owner=made.id, heading=heading, text=text, key_connection=heading == "people"))
        for item in calling.kit if calling else ():
            play.add(Belonging(owner=made.id, name=item.said(language)))
        if calling and calling.weapon:
            play.add(Combat.of(play.table).models[calling.weapon].but(owner=made.id))
        return made
