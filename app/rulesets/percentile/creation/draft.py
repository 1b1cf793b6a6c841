"""A percentile investigator in the making, and their occupation."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.models.fields import FormOnly, Label, Name
from app.engine.play import Play
from app.features.creation.draft import Draft, language_of
from app.features.creation.occupations import OccupationKey
from app.features.creation.person import Who
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import Key, Values
from app.rulesets.percentile.sheets.editing import Characteristics, Skills
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import Term, _

OCCUPATION_SKILLS = 8
# What nobody could follow an occupation without: skills or groups of them, of which an edition has only some.
MAINSTAYS: Mapping[OccupationKey, tuple[str, ...]] = {
    "dealer": ("appraise", "bargain", "history"),
    "detective": ("spot_hidden", "psychology"),
    "doctor": ("medicine", "first_aid"),
    "gamekeeper": ("track", "rifle", "shotgun"),
    "idler": ("charm", "fast_talk"),
    "lecturer": ("language", "library_use"),
    "librarian": ("library_use", "history"),
    "mechanic": ("mechanical_repair", "drive_auto"),
    "missionary": ("persuade", "first_aid"),
    "performer": ("art", "art_craft", "disguise"),
    "reporter": ("fast_talk", "library_use"),
    "sailor": ("pilot", "navigate"),
}


@dataclass(frozen=True, slots=True)
class Trade:
    """An occupation, in one edition's terms."""

    skills: tuple[str, ...]
    # Their keys differ with the campaign's language.
    specialisations: tuple[Term, ...] = ()
    # The characteristic that it leans on.
    forte: Key = "EDU"
    usual_credit: int = 25


class PercentileDraft(Draft):
    trades: ClassVar[Mapping[OccupationKey, Trade]]
    # To be placed at will, from the best down.
    standard: ClassVar[tuple[int, ...]]

    occupation_skills: tuple[Name, ...] = Field(
        default=(), max_length=100, description="Eight at most, with no `calling`."
    )
    method: Literal["rolled", "placed"] = "rolled"
    characteristics: Characteristics = Field(default={}, description="Before age. Those left out are rolled.")
    skills: Skills = {}
    new_skill: FormOnly[Label] = ""

    @abstractmethod
    def points(self) -> tuple[int, int]:
        """The skill points for the occupation, and those for personal interests."""

    def grown(self) -> Values:
        """The characteristics that the sheet will have."""
        return self.characteristics

    def trade(self) -> Trade:
        return self.trades[self.calling] if self.calling else Trade(self.occupation_skills)

    def chosen_skills(self, play: Play) -> list[str]:
        known, trade = PercentileRules.of(play.table).skills, self.trade()
        special = (key.said(language_of(play)) for key in trade.specialisations)
        return [known.key(name) for name in (*trade.skills, *special)]

    def occupation_skill_keys(self, play: Play) -> list[str]:
        return [*self.chosen_skills(play), "credit_rating"]


class ChooseOccupation(Who[PercentileDraft]):
    fields: ClassVar = (*Who.fields, "occupation_skills")

    def check(self, play: Play, draft: PercentileDraft) -> None:
        super().check(play, draft)
        chosen = set(draft.chosen_skills(play)) - {MYTHOS}
        if not 1 <= len(chosen) <= OCCUPATION_SKILLS:
            reason = _("Choose from 1 to {most} skills for the occupation.", most=OCCUPATION_SKILLS)
            raise Refusal(Code.INVALID, reason, field="occupation_skills")
