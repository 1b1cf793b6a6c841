"""The 7th edition's entry in the registry."""

from app.engine.ruleset import Ruleset
from app.features.registry import FEATURES
from app.rulesets.percentile.feature import KEEPER_ROLLS, PERCENTILE, PLAYER_ROLLS
from app.rulesets.seventh.chases.feature import CHASES
from app.rulesets.seventh.creation.age import AGE_DICE
from app.rulesets.seventh.feature import OWN
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.pulp import feature as pulp
from app.rulesets.seventh.rolls.calculations import GradeCheck, WorkOutOdds
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.api import SeventhSheet
from app.words import _, term

SEVENTH = Ruleset(
    key="seventh",
    name=term("7th edition"),
    pitch=_("Percentile skills, Luck, pushed rolls and Sanity."),
    options=SeventhOptions,
    rules=SeventhRules,
    features=(*FEATURES, PERCENTILE, OWN, CHASES, pulp.FEATURE),
    variants=[pulp.VARIANT],
    templates=("seventh", "percentile"),
    player_rolls=PLAYER_ROLLS | set(AGE_DICE) | {"extra", "delay"},
    keeper_rolls=KEEPER_ROLLS
    | {"opposing", "hours", "backlash", "armour", "initiative", "crash", "ground", "sight", "tie"},
    calculations={"check": GradeCheck, "odds": WorkOutOdds},
    api_sheet=SeventhSheet,
)
