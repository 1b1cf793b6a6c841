"""The formulas and lists of edition 5.5."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from app.dice.notation import MOST_DICE, Expression, parse
from app.engine.characters import Track
from app.engine.clock import WEEK
from app.rulesets.classic.options import ClassicOptions
from app.rulesets.classic.sheets.locations import LOCATIONS
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.classic.sheets.skills import SKILLS
from app.rulesets.percentile.catalogue import Catalogue
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.body import LUCK, TRACKS, Body, Outcome, aliases
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key, Values, bonus_shown
from app.rulesets.percentile.sheets.skills import SkillList
from app.words import Phrase, Term, _, term

# The rolls of five times a characteristic.
FIVEFOLD: dict[str, tuple[Term, Key]] = {
    "idea": (term("Idea"), "INT"),
    LUCK: (TRACKS[LUCK][0], "POW"),
    "know": (term("Know"), "EDU"),
}
_UNUSUAL_DICE = {"SIZ": "2D6+6", "INT": "2D6+6", "EDU": "3D6+3"}


class ClassicRules(PercentileRules[Sheet]):
    options: ClassicOptions

    sheet = Sheet
    not_skills = aliases(**{key: name for key, (name, _of) in FIVEFOLD.items()})
    dice = {key: parse(_UNUSUAL_DICE.get(key, "3D6")) for key in CHARACTERISTICS}
    least_hit_points = -999
    idea = "idea"
    mastery = 91

    @property
    def shipped_skills(self) -> SkillList:
        return SKILLS

    @cached_property
    def catalogue(self) -> Catalogue:
        rolls, locations = [name for name, _of in FIVEFOLD.values()], {str(key): LOCATIONS[key] for key in LOCATIONS}
        return replace(super().catalogue, rolls=rolls, locations=locations)

    def grade(self, roll: int, value: int) -> Outcome:
        return "success" if roll <= min(value, 99) else "failure"

    def other_rolls(self, who: Body) -> Sequence[Track]:
        return [Track(key, name, 5 * who.characteristics[of]) for key, (name, of) in FIVEFOLD.items()]

    def improves(self, sheet: Sheet, key: str, roll: int) -> bool:
        return roll > sheet.skill(key)

    def hit_points(self, who: Body) -> int:
        return (who.characteristics["CON"] + who.characteristics["SIZ"] + 1) // 2

    def damage_bonus(self, values: Values) -> Expression:
        bulk = values["STR"] + values["SIZ"]
        for most, dice in ((12, "-1D6"), (16, "-1D4"), (24, "0"), (32, "1D4"), (40, "1D6")):
            if bulk <= most:
                return parse(dice)
        return parse(f"{min(MOST_DICE, 2 + (bulk - 41) // 16)}D6")

    def magic_points(self, sheet: Sheet) -> int:
        return sheet.characteristics["POW"]

    def starting_sanity(self, sheet: Sheet) -> int:
        return 5 * sheet.characteristics["POW"]

    def healing_period(self, sheet: Sheet) -> int | None:
        return WEEK if sheet.hit_points < sheet.most_hit_points and "dying" not in sheet.conditions else None

    def derived(self, sheet: Sheet) -> Phrase:
        return _(
            "Damage bonus {bonus} · Skill points {occupation} + {interests}",
            bonus=bonus_shown(sheet.damage_bonus),
            occupation=20 * sheet.characteristics["EDU"],
            interests=10 * sheet.characteristics["INT"],
        )
