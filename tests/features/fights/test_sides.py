"""Whom the keeper's buttons reach: in a split party, after a fight, and with a phantom about."""

import re

import pytest

from app.features.fights.creatures import Creature
from app.rulesets.registry import RULESETS
from tests.features.chases.helpers import dialog
from tests.support.party import Party


@pytest.fixture(params=RULESETS)
def game(request):
    return Party(request.param)


def phantom_of(game, who, **fields):
    game.lie(who, "creature", species=game.species("Shade"), **fields)
    return game.table.all(Creature)[-1].id


def targets(game, who):
    return {each.label for each in dialog(game, "attack", who)["targets"]}


def test_a_rows_horror_is_for_those_who_see_the_creature(game):
    game.split([game.ada, game.ben], [game.cy])
    game.ambush(game.cy)
    assert re.findall(r'name="investigators\[]" value="(\w+)"', game.slots()["fighters"]) == [game.cy]


def test_an_attack_is_offered_within_one_group(game):
    game.split([game.ada, game.ben], [game.cy])
    ghoul, lurker = game.ambush(game.cy), game.made("bring_creatures", species=game.species("Lurker"))
    assert targets(game, ghoul) == {"Cy", "Lurker"}
    assert targets(game, game.ada) == {"Ben", "Lurker"}
    assert targets(game, lurker) == {"Ada", "Ben", "Cy", "Ghoul"}


def test_a_phantom_is_offered_its_victim_alone_and_to_nobody_else(game):
    shade = phantom_of(game, game.ada, fight=True)
    assert (targets(game, shade), targets(game, game.ben)) == ({"Ada"}, {"Ada", "Cy"})
    assert "Shade" in targets(game, game.ada)


def test_a_creature_on_the_scene_starts_a_fight_with_those_it_faces(game):
    ghoul, shade = game.ambush(), phantom_of(game, game.ben)
    game.keeper("end_fight")
    everyone = [game.ada, game.ben, game.cy, ghoul]
    assert dialog(game, "bestiary")["entering"] == {ghoul: everyone, shade: [game.ben, shade]}
    assert dialog(game, "body", ghoul)["entering"] == everyone
    game.split([game.ada, game.ben], [game.cy])
    assert dialog(game, "bestiary")["entering"][ghoul] == [game.ada, game.ben, ghoul]
    game.keeper("start_fight", fighters=[game.ada])
    assert dialog(game, "bestiary")["entering"][ghoul] == [ghoul]


def test_the_number_after_a_creatures_name_says_what_it_is(game):
    game.ambush()
    assert (">Fatigue 0</small>" if game.metal else ">30/30</small>") in game.slots()["fighters"]


@pytest.mark.parametrize("game", ["seventh", "classic"], indirect=True)
def test_dying_speaks_for_the_conditions_that_come_with_it(game):
    outcome = game.keeper("damage", investigator=game.ambush(), amount=30, area=True)
    assert game.journal(game.ada, of=outcome).splitlines() == ["Ghoul | Is wounded", "Ghoul | Dying"]


@pytest.mark.parametrize("game", ["seventh", "classic"], indirect=True)
def test_the_healer_who_is_proposed_is_with_the_patient(game):
    game.split([game.ada], [game.ben, game.cy])
    assert dialog(game, "tend", patient=game.cy)["healer"] == game.ben
