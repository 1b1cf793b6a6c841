import pytest

from tests.support.game import Game


@pytest.fixture
def game():
    return Game("metal")


@pytest.fixture
def ada(game):
    """Three dice as a Sailor, and four of Tension."""
    aspects = {"Diver": 6, "Calm": 1, "Strong": 1, "Local": 1}
    return game.add("Ada", skills={"sailor": 11}, aspects=aspects, flaws={"Limp": 6})
