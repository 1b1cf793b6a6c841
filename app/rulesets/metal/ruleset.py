"""Métal's entry in the registry."""

from app.engine.ruleset import Ruleset
from app.features.registry import FEATURES
from app.rulesets.metal.feature import OWN
from app.rulesets.metal.options import MetalOptions
from app.rulesets.metal.rolls.calculations import ReadPool
from app.rulesets.metal.rules import MetalRules
from app.rulesets.metal.sheets.api import MetalSheet
from app.words import _, term

METAL = Ruleset(
    key="metal",
    name=term("Métal"),
    pitch=_("Pools of D6, aspects, and Tension in place of Sanity."),
    options=MetalOptions,
    rules=MetalRules,
    features=(*FEATURES, OWN),
    templates=("metal",),
    player_rolls=frozenset({"total", "pool"}),
    keeper_rolls=frozenset({"opposing"}),
    calculations={"roll": ReadPool},
    api_sheet=MetalSheet,
)
