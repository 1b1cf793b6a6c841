"""Making a 7th-edition investigator."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from pydantic import Field

from app.engine.given_dice import GivenDice
from app.engine.models.fields import Percentage
from app.engine.play import Play
from app.features.creation.person import Story, out_of_range
from app.features.creation.stages import Stage
from app.features.money.purses import by_rating
from app.features.sheets.sheets import AddInvestigator
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.creation.characteristics import RollCharacteristics
from app.rulesets.percentile.creation.draft import ChooseOccupation, PercentileDraft
from app.rulesets.percentile.creation.skills import SkillPoints
from app.rulesets.percentile.creation.trades import Trade
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key, Values
from app.rulesets.seventh.creation.age import AGE_DICE, AgeEffects, age_effects, aged, even_wear, lessons, luck
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.editing import AddSeventhInvestigator
from app.words import Phrase, _


class CreateSeventhInvestigator(PercentileDraft):
    """Make an investigator by the rules. Age rolls `luck`, `second_luck`, `education_1` and `education_gain_1` to 4."""

    forte: Key = Field(
        default="EDU", description="With no `calling`, the occupation's points are twice EDU and twice this."
    )
    worn: dict[Key, Percentage] = Field(default={}, description="What age takes from each. Left out, it is evened out.")

    def standard(self, play: Play) -> tuple[int, ...]:
        return 80, 70, 60, 60, 50, 50, 50, 40

    def trade(self, play: Play) -> Trade:
        return super().trade(play) if self.calling else replace(super().trade(play), forte=self.forte)

    def toll(self, play: Play) -> AgeEffects:
        assert self.age
        return age_effects(self.age)

    def age_dice(self) -> dict[str, int]:
        return {name: total for name, total in self.rolls.items() if isinstance(total, int)}

    def grown(self, play: Play) -> Values:
        worn = self.worn or even_wear(self.toll(play), self.characteristics)
        return aged(self.toll(play), self.characteristics, worn, self.age_dice())

    def points(self, play: Play) -> tuple[int, int]:
        values = self.grown(play)
        return 2 * values["EDU"] + 2 * values[self.trade(play).forte], 2 * values["INT"]

    def written_up(self, play: Play) -> AddInvestigator:
        values, base = dict(self.grown(play)), SeventhRules.of(play.table).skills.base
        skills = {key: base(key, values) + points for key, points in self.head_start(play).items()} | self.skills
        lucky = luck(self.toll(play), self.age_dice())
        return AddSeventhInvestigator(name=self.name, characteristics=values, skills=skills, luck=lucky)

    def finish(self, play: Play, investigator: str) -> None:
        play.add(by_rating(play.table, investigator))


class SeventhOccupation(ChooseOccupation):
    fields: ClassVar = (*ChooseOccupation.fields, "forte")


class Age(Stage[CreateSeventhInvestigator]):
    name: ClassVar = "age"
    title: ClassVar = _("Age and Luck")
    fields: ClassVar = ("rolls", "worn")

    def prepared(self, play: Play, draft: CreateSeventhInvestigator) -> CreateSeventhInvestigator:
        """Roll the dice for every age, so that changing the age is no way to roll again."""
        given = GivenDice(play.dice.chance, draft.rolls)
        wanted = AGE_DICE | dict.fromkeys(("luck", "second_luck"), SeventhRules.of(play.table).luck_dice)
        return draft.but(rolls={name: given.roll("", name, dice).total for name, dice in wanted.items()})

    def check(self, play: Play, draft: CreateSeventhInvestigator) -> None:
        toll, values = draft.toll(play), draft.characteristics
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
        toll, values, dice = draft.toll(play), draft.characteristics, draft.age_dice()
        return {
            "toll": toll,
            "before": values,
            "after": aged(toll, values, {}, dice),
            "even": even_wear(toll, values),
            "lessons": lessons(toll, values["EDU"], dice),
            "luck": luck(toll, dice),
            "wanted": _wanted(toll),
        }


def _wanted(toll: AgeEffects) -> dict[str, Phrase]:
    """The dice that count at that age."""
    labels = {"luck": _("Luck")} | ({"second_luck": _("Luck again")} if toll.lucky else {})
    for n in range(1, toll.checks + 1):
        labels |= {f"education_{n}": _("Check {n}", n=n), f"education_gain_{n}": _("Gain {n}", n=n)}
    return labels


STAGES: tuple[Stage[Any], ...] = (SeventhOccupation(), RollCharacteristics(), Age(), SkillPoints(), Story())
