"""Armour that is a number, or dice."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from app.dice.loss import parse_cost
from app.engine.models.fields import DiceText, Score
from app.engine.play import Play
from app.features.fights.armour import ArmourWorn, WearArmour
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.creatures import MOST_ARMOUR
from app.rulesets.percentile.sheets.body import Body
from app.words import _


class WearSeventhArmour(WearArmour):
    """Say how much armour someone has. Dice are rolled for each hit (`armour`)."""

    armour: Annotated[DiceText, BeforeValidator(str, json_schema_input_type=Score | DiceText)] = Field(  # type: ignore[assignment]
        default="0", description="A number or dice."
    )

    def apply(self, play: Play) -> None:
        dice = parse_cost(self.armour, "armour")
        if not 0 <= dice.most <= MOST_ARMOUR:
            reason = _("This must be dice, or a number from 0 to {most}.", most=MOST_ARMOUR)
            raise Refusal(Code.INVALID, reason, field="armour")
        points, rolled = (0, str(dice)) if dice.dice else (dice.most, "")
        who = play.put(play.get(Body, self.investigator).but(armour=points, armour_dice=rolled))
        play.tell_player(who, ArmourWorn(points=rolled or points))
