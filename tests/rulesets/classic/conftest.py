import pytest

from tests.features.fights.helpers import foe
from tests.support.game import Game


@pytest.fixture
def game():
    return Game("classic")


@pytest.fixture
def ada(game):
    skills = dict.fromkeys(["listen", "handgun", "rifle", "shotgun", "submachine_gun", "knife", "club"], 60)
    return game.add("Ada", skills=skills)


@pytest.fixture
def ben(game):
    return game.add("Ben", DEX=10)


@pytest.fixture
def ghoul(game):
    return foe(game)
