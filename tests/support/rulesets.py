"""The keys of the registry's rulesets, in the groups that tests run over."""

from app.engine.rules import Rules
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.registry import RULESETS


def _family(key):
    return next(kind for kind in RULESETS[key].rules.__mro__ if Rules in kind.__bases__)


EDITIONS = [key for key in RULESETS if _family(key) is PercentileRules]
# For slow tests of what a whole family does alike.
ONE_PER_FAMILY = [key for key in RULESETS if key == next(each for each in RULESETS if _family(each) is _family(key))]
