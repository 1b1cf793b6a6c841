import pytest

from tests.support.game import Game


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def ada(game):
    """Temporarily insane for three hours, with 60 Sanity and 40 in Listen."""
    ada = game.add(skills={"listen": 40})
    game.keeper("set_insanity", investigator=ada, insanity="temporary", hours=3)
    return ada
