"""Métal's lists. Its formulas are all numbers that a table may set, and stand in its options."""

from app.engine.rules import Rules
from app.rulesets.metal.books.library import COMPLEXITIES
from app.rulesets.metal.fights.combat import MetalCombat
from app.rulesets.metal.fights.weapons import MODELS
from app.rulesets.metal.options import MetalOptions
from app.rulesets.metal.sheets.body import CONDITIONS
from app.rulesets.metal.sheets.sheet import COUNTERS
from app.rulesets.metal.sheets.skills import SKILLS


class Catalogue:
    """The lists that Métal's forms offer."""

    skills = SKILLS
    counters = COUNTERS
    complexities = COMPLEXITIES
    conditions = CONDITIONS
    models = MODELS
    surprise = MetalCombat.surprise


class MetalRules(Rules):
    options: MetalOptions

    catalogue = Catalogue()
