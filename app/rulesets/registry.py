"""The one place that lists the rulesets."""

from typing import Any

from app.engine.ruleset import Ruleset
from app.rulesets.classic.ruleset import CLASSIC
from app.rulesets.metal.ruleset import METAL
from app.rulesets.seventh.ruleset import SEVENTH

RULESETS: dict[str, Ruleset[Any]] = {ruleset.key: ruleset for ruleset in (SEVENTH, CLASSIC, METAL)}
