"""The one place that lists the rulesets."""

from app.engine.ruleset import Ruleset
from app.rulesets.classic.ruleset import CLASSIC
from app.rulesets.metal.ruleset import METAL
from app.rulesets.seventh.ruleset import SEVENTH

RULESETS: dict[str, Ruleset] = {ruleset.key: ruleset for ruleset in (SEVENTH, CLASSIC, METAL)}
