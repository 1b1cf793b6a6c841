"""7th-edition rules worked out on request."""

from typing import Annotated

from pydantic import BaseModel, Field

from app.dice.rolling import read_percentile
from app.engine.models.fields import WHOLE, DiceText, Percentage, Score
from app.engine.ruleset import Calculation
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.horrors.losses import Horror
from app.rulesets.percentile.horrors.odds import odds
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS
from app.rulesets.seventh.horrors.mind import SeventhMind
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.rolls.checks import Check, Difficulty, Level, extra_dice
from app.rulesets.seventh.rolls.skill_rolls import Bonus
from app.rulesets.seventh.rules import SeventhRules
from app.words import _


class GradedCheck(BaseModel):
    roll: int
    level: Level
    success: bool


class GradeCheck(Calculation):
    """Read tens and units dice, and grade them."""

    value: Score
    difficulty: Difficulty = "regular"
    bonus: Bonus = 0
    tens: tuple[Annotated[int, Field(ge=0, le=90, multiple_of=10), WHOLE], ...] = Field(min_length=1, max_length=3)
    units: Annotated[int, Field(ge=0, le=9), WHOLE]

    def work_out(self) -> GradedCheck:
        if len(self.tens) != 1 + abs(extra_dice(self.bonus)):
            raise Refusal(
                Code.IMPOSSIBLE_ROLL, _("Give one tens die, and one more per bonus or penalty die."), field="tens"
            )
        check = Check(read_percentile(self.tens, self.units, self.bonus), self.value, self.difficulty)
        return GradedCheck(roll=check.roll, level=check.level, success=check.success)


class HorrorOdds(BaseModel):
    mean_loss: float
    temporary: float
    indefinite: float
    permanent: float


class WorkOutOdds(Calculation):
    """What a horror may do to a sane, rested investigator."""

    sanity: Percentage
    intelligence: Score
    loss: DiceText

    def work_out(self) -> HorrorOdds:
        rules = SeventhRules(SeventhOptions(), [SeventhMind()])
        values = dict.fromkeys(CHARACTERISTICS, self.intelligence)
        sheet = rules.new_sheet(name="", characteristics=values, sanity=self.sanity, luck=0)
        result = odds(sheet, Horror(loss=self.loss))
        return HorrorOdds(**{name: float(getattr(result, name)) for name in HorrorOdds.model_fields})
