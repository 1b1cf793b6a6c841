import pytest

from tests.features.books.helpers import write
from tests.support.game import Game


@pytest.fixture
def game():
    return Game()


@pytest.fixture
def ada(game):
    return game.add("Ada")


@pytest.fixture
def ben(game):
    return game.add("Ben")


@pytest.fixture
def spell(game):
    costs = {"magic_points": "4", "sanity": "1"}
    return game.keeper("add_spell", name="Still Water", effect="A flat sea", notes="It wakes them", **costs).made.id


@pytest.fixture
def tome(game, spell):
    return write(game)


@pytest.fixture
def primer(game):
    """It costs no Sanity, so no die comes between a reader and the next book."""
    return write(game, title="The Primer", loss="0", spells=[])
