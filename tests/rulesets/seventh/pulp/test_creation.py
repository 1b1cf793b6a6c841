"""The archetypes on offer, and the stages that a hero goes through."""

import pytest

from app.features.creation.stages import stages_of
from app.rulesets.seventh.eras import ERAS
from app.rulesets.seventh.pulp.archetypes import Archetypes
from tests.support.game import Game, refused


@pytest.mark.parametrize("era", ERAS)
def test_every_archetype_has_skills_of_the_era(era):
    rules = Game(pulp=True, era=era).table.rules
    listed = Archetypes().entries(rules).values()
    assert len({each.core for each in listed}) == 8
    for each in listed:
        assert len(set(each.skills)) == len(each.skills) >= 3
        assert all(map(rules.skills.is_known, each.skills))


def test_a_line_changes_only_what_it_says_of_an_archetype():
    game = Game(pulp=True)
    before = Archetypes().entries(game.table.rules)["bloodhound"]
    game.keeper("write_list", list="archetypes", lines="Bloodhound; POW")
    after = Archetypes().entries(game.table.rules)["bloodhound"]
    assert (after.core, after.skills, after.line) == ("POW", before.skills, before.line)


@pytest.mark.parametrize("ageless", [True, False])
def test_age_has_a_stage_only_if_it_does_something(ageless):
    game = Game(pulp=True, pulp_age=ageless)
    assert ("age" in [each.name for each in stages_of(game.table)]) != ageless
    fields = {"name": "Ada", "age": 30, "calling": "doctor"}
    with refused("impossible_roll"):
        game.keeper("create_investigator", **fields, rolls={"luck": 15})
    assert game.sheet(game.keeper("create_investigator", **fields, rolls={"luck": 45}).made.id).luck == 45
