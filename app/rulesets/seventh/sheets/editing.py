"""Writing a 7th-edition sheet."""

from pydantic import Field

from app.engine.models.fields import Percentage
from app.engine.play import Play
from app.rulesets.percentile.sheets.body import LUCK
from app.rulesets.percentile.sheets.editing import AddPercentileInvestigator
from app.rulesets.percentile.sheets.sheet import Sheet
from app.rulesets.seventh.rules import SeventhRules


class AddSeventhInvestigator(AddPercentileInvestigator):
    """Add an investigator. Tracks start full, and Sanity at POW."""

    luck: Percentage | None = Field(default=None, description="Left out, it is 50 unless `roll_missing` is set.")

    def new_sheet(self, play: Play, **own: object) -> Sheet:
        usual_luck = play.dice.roll("", LUCK, SeventhRules.of(play.table).luck_dice).total if self.roll_missing else 50
        return super().new_sheet(play, **own, luck=usual_luck if self.luck is None else self.luck)
