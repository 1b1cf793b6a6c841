"""The formulas that Pulp changes."""

from app.dice.notation import parse
from app.rulesets.percentile.sheets.characteristics import Values
from app.rulesets.seventh.rules import SeventhRules


class PulpRules(SeventhRules):
    luck_dice = parse("(2D6+6)×5")
    self_help = parse("1D10")
    lowest_bought = 1

    @property
    def bulk_per_point(self) -> int:
        return 5 if self.options.pulp_hit_points else super().bulk_per_point

    @property
    def spells_take_a_roll(self) -> bool:
        return not self.options.pulp_study

    def move(self, values: Values, age: int | None) -> int:
        return super().move(values, None if self.options.pulp_age else age)
