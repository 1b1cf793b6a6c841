"""A percentile investigator in the making."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Literal

from pydantic import Field

from app.dice.notation import Expression
from app.engine.models.fields import FormOnly, Label, Name
from app.engine.play import Play
from app.features.creation.draft import Draft, language_of
from app.features.creation.person import Who
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.creation.trades import OCCUPATION_SKILLS, Trade
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import Key, Values
from app.rulesets.percentile.sheets.editing import Characteristics, Skills
from app.rulesets.percentile.sheets.skills import CREDIT_RATING, MYTHOS
from app.words import _


class PercentileDraft(Draft):
    occupation_skills: tuple[Name, ...] = Field(
        default=(), max_length=100, description="Eight at most, with no `calling`."
    )
    method: Literal["rolled", "placed"] = "rolled"
    characteristics: Characteristics = Field(default={}, description="Before age. Those left out are rolled.")
    skills: Skills = {}
    new_skill: FormOnly[Label] = ""

    @abstractmethod
    def standard(self, play: Play) -> tuple[int, ...]:
        """Characteristics to be placed at will, from the best down."""

    @abstractmethod
    def points(self, play: Play) -> tuple[int, int]:
        """The skill points for the occupation, and those for personal interests."""

    def dice(self, play: Play) -> Mapping[Key, Expression]:
        return PercentileRules.of(play.table).dice

    def strongest(self, play: Play) -> tuple[Key, ...]:
        """The characteristics that get the best of the standard set, when Lucid places it."""
        return (self.trade(play).forte,)

    def grown(self, play: Play) -> Values:
        """The characteristics that the sheet will have."""
        return self.characteristics

    def head_start(self, play: Play) -> Mapping[str, int]:
        """Points that some skills have above their base, before any of the two budgets is spent."""
        return {}

    def trade(self, play: Play) -> Trade:
        listed = self.listed_occupation(play)
        return listed if isinstance(listed, Trade) else Trade(name=self.occupation, skills=self.occupation_skills)

    def chosen_skills(self, play: Play) -> list[str]:
        known, trade = PercentileRules.of(play.table).skills, self.trade(play)
        special = (key.said(language_of(play)) for key in trade.specialisations)
        keys = (known.stand_in(known.key(name)) for name in (*trade.skills, *special))
        return [key for key in keys if key not in known.file.lacking]

    def occupation_skill_keys(self, play: Play) -> list[str]:
        return [*self.chosen_skills(play), *credit_skill(play)]


def credit_skill(play: Play) -> list[str]:
    """Credit Rating or what stands in for it, unless the campaign has struck it."""
    known = PercentileRules.of(play.table).skills
    return [key] if (key := known.stand_in(CREDIT_RATING)) in known.listed else []


class ChooseOccupation(Who[PercentileDraft]):
    fields: ClassVar = (*Who.fields, "occupation_skills")

    def check(self, play: Play, draft: PercentileDraft) -> None:
        super().check(play, draft)
        chosen = set(draft.chosen_skills(play)) - {MYTHOS}
        if not (draft.calling or 1 <= len(chosen) <= OCCUPATION_SKILLS):
            reason = _("Choose from 1 to {most} skills for the occupation.", most=OCCUPATION_SKILLS)
            raise Refusal(Code.INVALID, reason, field="occupation_skills")
