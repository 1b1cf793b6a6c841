from dataclasses import replace

import pytest

from app.features.registry import FEATURES
from app.rulesets.metal.ruleset import METAL


def test_a_ruleset_is_told_at_once_what_it_lacks():
    with pytest.raises(TypeError, match=r"lacks SheetDisplay, Creation, .* add_investigator, .* attack"):
        replace(METAL, features=FEATURES)
