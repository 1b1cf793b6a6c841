"""A whole investigator in one tap, for the friend who turns up unannounced."""

from typing import ClassVar, Literal

from app.engine.commands import ANYONE, Command, Made
from app.engine.models.fields import Id, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.features.creation.stages import stages_of
from app.words import Phrase, _


class RandomInvestigator(Command):
    """Make an investigator as `create_investigator` would, with every choice left to chance."""

    label: ClassVar[Phrase] = _("A new investigator")
    senders: ClassVar[frozenset[Role]] = ANYONE
    is_writing: ClassVar[bool] = True

    type: Literal["random_investigator"] = "random_investigator"
    calling: Name | None = None
    seat: Id | None = None

    def apply(self, play: Play) -> Made | None:
        ruleset = play.table.ruleset
        draft = ruleset.commands["create_investigator"].model_validate(self.model_dump(include={"calling", "seat"}))
        for stage in stages_of(play.table):
            draft = stage.suggested(play, stage.prepared(play, draft))
        return draft.apply(play)
