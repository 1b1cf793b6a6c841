"""A whole variant of the 7th edition: tougher investigators, by an option, and one more skill."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from app.engine.characters import Investigator
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.percentile.sheets.skills import Skill, SkillList
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.ruleset import SEVENTH
from app.words import term


class ToyOptions(SeventhOptions):
    # A real one is tagged in its class statement, which registers it for good.
    tag: ClassVar = "toy.options"

    tough: bool = False


class ToyRules(SeventhRules):
    options: ToyOptions

    @cached_property
    def shipped_skills(self) -> SkillList:
        usual = super().shipped_skills
        return usual.listing(usual.listed | {"dowsing": Skill(term("Dowsing"), 15)})

    def hit_points(self, who: Body) -> int:
        if self.options.tough and isinstance(who, Investigator):
            return (who.characteristics["CON"] + who.characteristics["SIZ"]) // 5
        return super().hit_points(who)


TOY = replace(SEVENTH, key="toy", name=term("Toy"), options=ToyOptions, rules=ToyRules)
