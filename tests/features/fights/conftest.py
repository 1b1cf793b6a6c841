import pytest

from app.rulesets.registry import RULESETS
from tests.features.fights.helpers import foe
from tests.support.game import Game


@pytest.fixture(params=RULESETS)
def game(request):
    return Game(request.param)


def fighter(game, name, quick):
    """Quicker than a ghoul, in any ruleset."""
    match game.table.ruleset.key:
        case "metal":
            return game.add(name, skills=dict.fromkeys(["brawler", "swordsman"], 21 if quick else 11))
        case "classic":
            return game.add(name, DEX=14 if quick else 12)
    return game.add(name, DEX=70 if quick else 50)


@pytest.fixture
def ada(game):
    return fighter(game, "Ada", quick=True)


@pytest.fixture
def ben(game):
    return fighter(game, "Ben", quick=False)


@pytest.fixture
def ghoul(game):
    return foe(game)


@pytest.fixture
def fight(game, ada, ben, ghoul):
    return game.keeper("start_fight")
