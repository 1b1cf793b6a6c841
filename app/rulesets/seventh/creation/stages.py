"""Making a 7th-edition investigator."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from pydantic import Field

from app.content import load
from app.engine.given_dice import GivenDice
from app.engine.models.fields import Percentage
from app.engine.play import Play
from app.features.creation.occupations import OccupationKey
from app.features.creation.person import Story, out_of_range
from app.features.creation.stages import Stage
from app.features.sheets.sheets import AddInvestigator
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.creation.characteristics import RollCharacteristics
from app.rulesets.percentile.creation.draft import ChooseOccupation, PercentileDraft, Trade
from app.rulesets.percentile.creation.skills import SkillPoints
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key, Values
from app.rulesets.seventh.creation.age import AGE_DICE, AgeEffects, age_effects, aged, even_wear, lessons, luck
from app.rulesets.seventh.sheets.editing import AddSeventhInvestigator
from app.words import Phrase, _

TRADES = load("seventh/occupations", dict[OccupationKey, Trade])


class CreateSeventhInvestigator(PercentileDraft):
    """Make an investigator by the rules. Age rolls `luck`, `second_luck`, `education_1` and `education_gain_1` to 4."""

    trades: ClassVar = TRADES
    standard: ClassVar = (80, 70, 60, 60, 50, 50, 50, 40)

    forte: Key = Field(
        default="EDU", description="With no `calling`, the occupation's points are twice EDU and twice this."
    )
    worn: dict[Key, Percentage] = Field(default={}, description="What age takes from each. Left out, it is evened out.")

    def trade(self) -> Trade:
        return super().trade() if self.calling else replace(super().trade(), forte=self.forte)

    def age_dice(self) -> dict[str, int]:
        return {name: total for name, total in self.rolls.items() if isinstance(total, int)}

    def grown(self) -> Values:
        assert self.age
        worn = self.worn or even_wear(self.age, self.characteristics)
        return aged(self.age, self.characteristics, worn, self.age_dice())

    def points(self) -> tuple[int, int]:
        values = self.grown()
        return 2 * values["EDU"] + 2 * values[self.trade().forte], 2 * values["INT"]

    def written_up(self) -> AddInvestigator:
        assert self.age
        lucky = luck(self.age, self.age_dice())
        return AddSeventhInvestigator(
            name=self.name, characteristics=dict(self.grown()), skills=self.skills, luck=lucky
        )


class SeventhOccupation(ChooseOccupation):
    fields: ClassVar = (*ChooseOccupation.fields, "forte")


class Age(Stage[CreateSeventhInvestigator]):
    name: ClassVar = "age"
    title: ClassVar = _("Age and Luck")
    fields: ClassVar = ("rolls", "worn")

    def prepared(self, play: Play, draft: CreateSeventhInvestigator) -> CreateSeventhInvestigator:
        """Roll the dice for every age, so that changing the age is no way to roll again."""
        given = GivenDice(play.dice.chance, draft.rolls)
        return draft.but(rolls={name: given.roll("", name, dice).total for name, dice in AGE_DICE.items()})

    def check(self, play: Play, draft: CreateSeventhInvestigator) -> None:
        assert draft.age
        toll, values = age_effects(draft.age), draft.characteristics
        if sum(values[key] - 1 for key in toll.among) < toll.wear:
            raise Refusal(
                Code.TOO_FRAIL, _("They are too frail to have reached that age. Go back, and change one or the other.")
            )
        for key, points in draft.worn.items():
            if points > (most := values[key] - 1 if key in toll.among else 0):
                raise out_of_range(f"worn.{key}", 0, most)
        if draft.worn and sum(draft.worn.values()) != toll.wear:
            names = tuple(CHARACTERISTICS[key] for key in toll.among)
            raise Refusal(
                Code.INVALID, _("Take exactly {n} points from {names}.", n=toll.wear, names=names), field="worn"
            )

    def suggested(self, play: Play, draft: CreateSeventhInvestigator) -> CreateSeventhInvestigator:
        return draft.but(worn={})

    def shown(self, play: Play, draft: CreateSeventhInvestigator) -> Mapping[str, object]:
        assert draft.age
        values, dice = draft.characteristics, draft.age_dice()
        return {
            "toll": age_effects(draft.age),
            "before": values,
            "after": aged(draft.age, values, {}, dice),
            "even": even_wear(draft.age, values),
            "lessons": lessons(draft.age, values["EDU"], dice),
            "luck": luck(draft.age, dice),
            "wanted": _wanted(age_effects(draft.age)),
        }


def _wanted(toll: AgeEffects) -> dict[str, Phrase]:
    """The dice that count at that age."""
    labels = {"luck": _("Luck")} | ({"second_luck": _("Luck again")} if toll.lucky else {})
    for n in range(1, toll.checks + 1):
        labels |= {f"education_{n}": _("Check {n}", n=n), f"education_gain_{n}": _("Gain {n}", n=n)}
    return labels


STAGES: tuple[Stage[Any], ...] = (SeventhOccupation(), RollCharacteristics(), Age(), SkillPoints(), Story())
