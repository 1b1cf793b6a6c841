"""The keeper's awards of experience."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import GroupCommand
from app.engine.models.fields import Name, Score
from app.engine.play import Play
from app.features.sheets.sheets import forbid_losing
from app.refusal import NotFound
from app.rulesets.metal.books.reading import ExperienceGained
from app.rulesets.metal.horrors.tension import tell_state
from app.rulesets.metal.sheets.lore import aspect_title
from app.rulesets.metal.sheets.sheet import COUNTERS, Sheet
from app.rulesets.metal.sheets.skills import skill_key
from app.words import Phrase, Term, _

MOST_XP = 999


class AwardExperience(GroupCommand):
    """Give XP in a skill, an aspect or a counter."""

    label: ClassVar[Phrase] = _("An award of XP")

    type: Literal["award_xp"] = "award_xp"
    to: Name = Field(description="Its key or its name.")
    xp: Score

    def apply(self, play: Play) -> None:
        for sheet in self.able(play, Sheet):
            believed = play.believed(sheet)
            name, after = self._awarded(sheet)
            forbid_losing(play, sheet, play.put(after))
            fact = ExperienceGained(name=name, xp=self.xp)
            play.tell_player(after, fact)
            tell_state(play, sheet, believed)

    def _awarded(self, sheet: Sheet) -> tuple[Term | str, Sheet]:
        if skill := skill_key(sheet.shown_skills(), self.to):
            return sheet.skill(skill).name, sheet.adjusted(skill, self.xp)
        if aspect := sheet.aspect(self.to):
            return aspect_title(aspect.name), sheet.with_aspect(aspect.but(xp=min(MOST_XP, aspect.xp + self.xp)))
        for key, name in COUNTERS.items():
            if self.to == key or name.matches(self.to):
                counter = sheet.counter(key)
                return name, sheet.but(**{key: counter.but(xp=min(MOST_XP, counter.xp + self.xp))})
        raise NotFound(_("{name} has no “{what}”.", name=sheet.name, what=self.to))
