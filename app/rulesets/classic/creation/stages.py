"""Making an investigator for edition 5.5."""

from typing import Any

from app.engine.play import Play
from app.features.creation.person import Story
from app.features.creation.stages import Stage
from app.features.sheets.sheets import AddInvestigator
from app.rulesets.classic.sheets.editing import AddClassicInvestigator
from app.rulesets.percentile.creation.characteristics import RollCharacteristics
from app.rulesets.percentile.creation.draft import ChooseOccupation, PercentileDraft
from app.rulesets.percentile.creation.skills import SkillPoints


class CreateClassicInvestigator(PercentileDraft):
    """Make an investigator by the rules. Age changes nothing."""

    def standard(self, play: Play) -> tuple[int, ...]:
        return 16, 14, 12, 12, 10, 10, 10, 8

    def points(self, play: Play) -> tuple[int, int]:
        return 20 * self.characteristics["EDU"], 10 * self.characteristics["INT"]

    def written_up(self, play: Play) -> AddInvestigator:
        return AddClassicInvestigator(name=self.name, characteristics=self.characteristics, skills=self.skills)


STAGES: tuple[Stage[Any], ...] = (ChooseOccupation(), RollCharacteristics(), SkillPoints(), Story())
