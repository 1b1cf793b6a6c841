"""A spell's costs, and their journal line."""

from collections.abc import Sequence
from typing import ClassVar, Self

from app.dice.loss import parse_cost
from app.dice.notation import parse
from app.engine.commands import Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import DiceText
from app.engine.play import Play
from app.features.books import library
from app.features.books.writing import AddSpell
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Words, _


class Spell(library.Spell, tag="percentile.spell"):
    magic_points: str = "0"
    sanity: str = "0"
    power: str = "0"

    def figures(self) -> Sequence[Words]:
        costs = (
            (self.magic_points, _("{dice} MP", dice=self.magic_points)),
            (self.sanity, _("{dice} Sanity", dice=self.sanity)),
            (self.power, _("{dice} POW", dice=self.power)),
        )
        return [phrase for dice, phrase in costs if dice != "0"] or [_("no cost")]

    def roll_costs(self, play: Play, caster: str) -> tuple[int, int]:
        """The magic points and the POW that one casting costs."""
        costs = (("magic_points", self.magic_points), ("power", self.power))
        magic, power = (max(0, play.dice.roll(caster, name, parse(dice)).total) for name, dice in costs)
        return magic, power


class AddPercentileSpell(AddSpell):
    """Write a spell in the library, or with `spell` rewrite one. Its costs are numbers or dice."""

    magic_points: DiceText = "0"
    sanity: DiceText = "0"
    power: DiceText = "0"

    def apply(self, play: Play) -> Made:
        costs = {cost: str(parse_cost(getattr(self, cost), cost)) for cost in ("magic_points", "sanity", "power")}
        return self.write(play, Spell, **costs)


class Paid(Fact, tag="percentile.paid"):
    topic: ClassVar = "books"

    magic_points: int
    power: int
    hit_points: int = 0
    times: int = 1
    # How much more the spell cost than the caster had.
    magic_points_short: int = 0
    power_short: int = 0

    def within(self, caster: Sheet) -> Self:
        """The cost, cut down to what the caster has."""
        magic, power = min(self.magic_points, caster.magic_points), min(self.power, caster.characteristics["POW"])
        return self.but(
            magic_points=magic,
            power=power,
            magic_points_short=self.magic_points - magic,
            power_short=self.power - power,
        )

    def told(self) -> Telling:
        costs = (
            (self.magic_points or self.magic_points_short, _("{dice} MP", dice=self.magic_points)),
            (self.hit_points, _("{dice} HP", dice=self.hit_points)),
            (self.power or self.power_short, _("{dice} POW", dice=self.power)),
        )
        unmet = (
            (self.magic_points_short, _("{dice} MP", dice=self.magic_points + self.magic_points_short)),
            (self.power_short, _("{dice} POW", dice=self.power + self.power_short)),
        )
        why = [_("a failed push: the cost, and {times} times more", times=self.times - 1)] if self.times > 1 else []
        why += [_("magic points ran out")] if self.hit_points else []
        why += [_("all that was left, of a cost of {cost}", cost=cost) for short, cost in unmet if short]
        return Telling(_("Pays {costs}", costs=tuple(phrase for points, phrase in costs if points)), tuple(why))
