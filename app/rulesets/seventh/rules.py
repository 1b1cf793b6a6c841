"""The formulas and lists of the 7th edition."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from app.dice.notation import MOST_DICE, Expression, parse
from app.engine.clock import DAY, HOUR, WEEK
from app.engine.table import Table
from app.rulesets.percentile.catalogue import Catalogue
from app.rulesets.percentile.fights.weapons import KINDS
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.body import LUCK, TRACKS, Body, Outcome
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Values, bonus_shown
from app.rulesets.percentile.sheets.skills import SkillList
from app.rulesets.seventh.eras import ERAS, Era, skills_of
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.criticals import Criticals
from app.rulesets.seventh.sheets.sheet import USUAL_BULK, Sheet
from app.words import Phrase, Words, _, term

THREE_DICE = parse("3D6×5")
ALWAYS_IMPROVES = 95


class SeventhRules(PercentileRules[Sheet]):
    options: SeventhOptions

    sheet = Sheet
    weapon_kinds = KINDS
    dice = {key: parse("(2D6+6)×5") if key in ("SIZ", "INT", "EDU") else THREE_DICE for key in CHARACTERISTICS}
    idea = "INT"
    bonus_name = term("damage bonus", "seventh")
    bonus_short = term("DB", "seventh")
    luck_dice = THREE_DICE
    self_help = parse("1D6")
    # Luck lowers no roll below this.
    lowest_bought = 2

    @property
    def bulk_per_point(self) -> int:
        """How many points of an investigator's CON and SIZ make one hit point."""
        return USUAL_BULK

    @property
    def spells_take_a_roll(self) -> bool:
        return True

    @property
    def era(self) -> Era:
        return ERAS[self.options.era]

    @property
    def shipped_skills(self) -> SkillList:
        return skills_of(self.options.era)

    @property
    def first_evening(self) -> datetime:
        return self.era.first_evening

    @property
    def counts_ammunition(self) -> bool:
        return self.options.ammunition

    @property
    def highest_starting_skill(self) -> int:
        return self.options.starting_skill_limit or super().highest_starting_skill

    @cached_property
    def criticals(self) -> Criticals:
        chosen = self.options
        own = (
            {"up_to": chosen.critical_up_to, "fumbles_from": chosen.fumble_from} if chosen.criticals == "custom" else {}
        )
        return Criticals(rule=chosen.criticals).but(**own)

    @cached_property
    def catalogue(self) -> Catalogue:
        rolls, armours = [TRACKS[LUCK][0]], self.era.armours
        return replace(super().catalogue, rolls=rolls, graded_characteristics=True, armours=armours)

    def new_sheet(self, **fields: object) -> Sheet:
        return super().new_sheet(**fields, bulk_per_point=self.bulk_per_point)

    def grade(self, roll: int, value: int) -> Outcome:
        check = Check(roll, value, criticals=self.criticals)
        return "success" if check.success else "fumble" if check.level == "fumble" else "failure"

    def improves(self, sheet: Sheet, key: str, roll: int) -> bool:
        return roll > sheet.number(key).current or (key != LUCK and roll > ALWAYS_IMPROVES)

    def hit_points(self, who: Body) -> int:
        bulk = who.characteristics["CON"] + who.characteristics["SIZ"]
        return bulk // (who.bulk_per_point if isinstance(who, Sheet) else USUAL_BULK)

    def build(self, values: Values) -> int:
        bulk = values["STR"] + values["SIZ"]
        for most, build in ((64, -2), (84, -1), (124, 0), (164, 1), (204, 2)):
            if bulk <= most:
                return build
        return 3 + (bulk - 205) // 80

    def damage_bonus(self, values: Values) -> Expression:
        build = self.build(values)
        if build <= 0:
            return parse(str(build))
        return parse("1D4" if build == 1 else f"{min(build - 1, MOST_DICE)}D6")

    def move(self, values: Values, age: int | None) -> int:
        strength, dexterity, size = values["STR"], values["DEX"], values["SIZ"]
        base = 7 if max(strength, dexterity) < size else 9 if min(strength, dexterity) > size else 8
        return max(1, base - max(0, (age or 0) // 10 - 3))

    def move_of(self, who: Body) -> int:
        return self.move(who.characteristics, who.age if isinstance(who, Sheet) else None)

    def creature_figures(self, creature: Body) -> Sequence[Words]:
        return [_("Build {n}", n=self.build(creature.characteristics))]

    def magic_points(self, sheet: Sheet) -> int:
        return sheet.characteristics["POW"] // 5

    def starting_sanity(self, sheet: Sheet) -> int:
        return sheet.characteristics["POW"]

    def healing_period(self, sheet: Sheet) -> int | None:
        if "dying" in sheet.conditions:
            return None
        if "stabilised" in sheet.conditions:
            return HOUR
        return WEEK if "major_wound" in sheet.conditions else DAY if sheet.hit_points < sheet.most_hit_points else None

    def derived(self, sheet: Sheet) -> Phrase:
        return _(
            "Move {move} · Build {build} · Damage bonus {bonus}",
            move=self.move(sheet.characteristics, sheet.age),
            build=self.build(sheet.characteristics),
            bonus=bonus_shown(sheet.damage_bonus),
        )


def build_of(table: Table, who: Body) -> int:
    return SeventhRules.of(table).build(who.characteristics)
