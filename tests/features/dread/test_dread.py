"""Fraying, the scene of a bout, faces and recent skills: all from what the player perceives."""

import re

import pytest

from app.features.pictures.likeness import cameo
from tests.support.party import Party

MAD = {"check": 99, "loss": 6, "idea": 1, "bout": 4, "rounds": 3, "duration": 2}


@pytest.fixture
def game():
    return Party()


def fraying(game, who):
    return int(re.search(r"fray-(\d)", game.slots(who)["fray"])[1])


@pytest.mark.parametrize("ruleset", ["seventh", "classic"])
def test_the_sheet_frays_with_the_sanity_that_they_believe_they_have(ruleset):
    game = Party(ruleset)
    assert fraying(game, game.ada) == 0
    game.keeper("adjust", investigator=game.ben, track="sanity", by=-30)
    game.lie(game.ada, "number", track="sanity", by=-30)
    assert fraying(game, game.ada) == fraying(game, game.ben) == 3


def test_a_bout_is_a_scene_on_one_phone_until_it_ends(game):
    game.keeper("sanity_check", investigator=game.ada, loss="0/1D6", rolls=MAD)
    assert "Play it" in game.slots(game.ada)["scene"]
    assert game.slots(game.ben)["scene"] == ""
    game.keeper("end_bout", investigator=game.ada)
    assert game.slots(game.ada)["scene"] == ""


def test_a_cameo_follows_the_name_unless_a_head_is_chosen():
    assert len({cameo(name) for name in ("Ada", "Ben", "Cy", "Dee")}) == 4
    assert cameo("Ada", "cloche") == cameo("Ada")._replace(head="cloche")


def test_a_false_portrait_is_on_one_phone_only(game):
    portrait = game.picture()
    game.lie(game.ada, "face", who=game.ben, name="A ghoul", portrait=portrait)
    assert [portrait in game.slots(who)["party"] for who in (game.ada, game.cy)] == [True, False]


def test_the_last_three_skills_rolled_are_kept_at_hand_and_an_undo_takes_one_back(game):
    for skill in ("listen", "climb", "listen", "swim", "jump"):
        last = game.player(game.ada, "skill_check", investigator=game.ada, skill=skill, rolls={"check": 2})
    assert re.findall('data-pick="(.*?)"', game.slots(game.ada)["rolled"]) == ["Jump", "Listen", "Swim"]
    game.keeper("undo", action=last.action.id)
    assert re.findall('data-pick="(.*?)"', game.slots(game.ada)["rolled"]) == ["Climb", "Listen", "Swim"]
