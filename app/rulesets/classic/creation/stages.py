"""Making an investigator for edition 5.5."""

from typing import Any, ClassVar

from app.content import load
from app.features.creation.occupations import OccupationKey
from app.features.creation.person import Story
from app.features.creation.stages import Stage
from app.features.sheets.sheets import AddInvestigator
from app.rulesets.classic.sheets.editing import AddClassicInvestigator
from app.rulesets.percentile.creation.characteristics import RollCharacteristics
from app.rulesets.percentile.creation.draft import ChooseOccupation, PercentileDraft, Trade
from app.rulesets.percentile.creation.skills import SkillPoints

TRADES = load("classic/occupations", dict[OccupationKey, Trade])


class CreateClassicInvestigator(PercentileDraft):
    """Make an investigator by the rules. Age changes nothing."""

    trades: ClassVar = TRADES
    standard: ClassVar = (16, 14, 12, 12, 10, 10, 10, 8)

    def points(self) -> tuple[int, int]:
        return 20 * self.characteristics["EDU"], 10 * self.characteristics["INT"]

    def written_up(self) -> AddInvestigator:
        return AddClassicInvestigator(name=self.name, characteristics=self.characteristics, skills=self.skills)


STAGES: tuple[Stage[Any], ...] = (ChooseOccupation(), RollCharacteristics(), SkillPoints(), Story())
