"""What the tracker and a player's turn say."""

import pytest

from tests.features.fights.helpers import arm, attack, mark, ready, rounds
from tests.support.rulesets import EDITIONS

pytestmark = pytest.mark.parametrize("game", EDITIONS, indirect=True)


def rows(game):
    return {each.value.rank.name: each.value for each in game.screen()["fighters"]}


def turn(game, who):
    return game.screen(who)["turn"][0].value


def test_the_fallen_are_listed_last(game, ada, ben, fight):
    mark(game, ada, "unconscious")
    assert list(rows(game)) == [each.name for each in turn(game, ben).order] == ["Ben", "Ghoul", "Ada"]


def test_a_gun_shows_its_shots_then_its_jam_and_the_remedy(game, ada, ghoul, fight):
    arm(game, ada, "pistol")
    assert rows(game)["Ada"].weapon.readiness == ("7/7",)
    assert rows(game)["Ghoul"].weapon is None
    attack(game, ada, ghoul, {"check": 100})
    rounds(game)
    assert [each.key for each in turn(game, ada).weapon.actions] == ["recover_weapon"]


def test_the_unconscious_are_offered_no_stance(game, ada, fight):
    ready(game, ada, arm(game, ada, "pistol"))
    assert turn(game, ada).stances
    mark(game, ada, "unconscious")
    assert not turn(game, ada).stances
