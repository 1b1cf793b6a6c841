from dataclasses import replace

import pytest

from app.rulesets.metal.ruleset import METAL


def test_a_ruleset_is_told_at_once_which_commands_it_lacks():
    with pytest.raises(TypeError, match="lacks the commands attack"):
        replace(METAL, commands={type: kind for type, kind in METAL.commands.items() if type != "attack"})
