"""Métal's lists. Its formulas are all numbers that a table may set, and stand in its options."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from app.engine.rules import Rules
from app.features.fights.weapons import Armoury, Weapon
from app.rulesets.metal.books.library import COMPLEXITIES
from app.rulesets.metal.fights.combat import MetalCombat
from app.rulesets.metal.options import MetalOptions
from app.rulesets.metal.sheets.body import CONDITIONS
from app.rulesets.metal.sheets.sheet import COUNTERS
from app.rulesets.metal.sheets.skills import Known, MetalSkills


@dataclass(frozen=True)
class Catalogue:
    """The lists that Métal's forms offer."""

    counters: ClassVar = COUNTERS
    complexities: ClassVar = COMPLEXITIES
    conditions: ClassVar = CONDITIONS
    surprise: ClassVar = MetalCombat.surprise

    skills: Known
    models: Mapping[str, Weapon]


class MetalRules(Rules):
    options: MetalOptions

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(MetalSkills().entries(self), self.part(Armoury).entries(self))
