import pytest

from tests.support.game import Game


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def ada(game):
    return game.add("Ada", skills={"listen": 60})


@pytest.fixture
def ben(game):
    return game.add("Ben", skills={"listen": 40})
