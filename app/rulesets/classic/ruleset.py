"""Edition 5.5's entry in the registry."""

from app.engine.ruleset import Ruleset
from app.features.registry import FEATURES
from app.rulesets.classic.feature import OWN
from app.rulesets.classic.options import ClassicOptions
from app.rulesets.classic.rolls.calculations import GradeRoll, WorkOutResistance, WorkOutShot
from app.rulesets.classic.rules import ClassicRules
from app.rulesets.classic.sheets.api import ClassicSheet
from app.rulesets.percentile.feature import KEEPER_ROLLS, PERCENTILE, PLAYER_ROLLS
from app.words import _, term

CLASSIC = Ruleset(
    key="classic",
    name=term("Edition 5.5"),
    pitch=_("Characteristics from 3 to 18, the resistance roll, and hit locations if you like."),
    options=ClassicOptions,
    rules=ClassicRules,
    features=(*FEATURES, PERCENTILE, OWN),
    templates=("classic", "percentile"),
    player_rolls=PLAYER_ROLLS | {"hits", "location", "resistance"},
    keeper_rolls=KEEPER_ROLLS | {"opposing"},
    calculations={"check": GradeRoll, "resistance": WorkOutResistance, "shot": WorkOutShot},
    api_sheet=ClassicSheet,
)
