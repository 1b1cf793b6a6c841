"""What a player's views are given."""

import pytest

from app.engine.characters import Investigator
from app.engine.views.screens import Viewer
from app.features.belongings.belongings import Belonging
from app.features.run_sheet.scenes import Scene
from app.rulesets.registry import RULESETS
from tests.support.any_player import furnish
from tests.support.any_values import SHEETS
from tests.support.game import Game


@pytest.fixture(params=RULESETS)
def game(request):
    game = Game(request.param)
    for name in ("Ada", "Ben"):
        who = game.add(name, **SHEETS[request.param])
        game.keeper("add_belonging", investigator=who, name=f"{name}'s lamp")
    return game


@pytest.fixture
def ada(game):
    return game.table.all(Investigator)[0].id


def test_they_hold_their_own_things_and_nobody_elses(game, ada):
    assert [each.name for each in Viewer.of(game.seat(ada), game.table).table.all(Belonging)] == ["Ada's lamp"]


def test_a_hidden_field_fails_rather_than_reads_as_blank(game, ada):
    own, other = Viewer.of(game.seat(ada), game.table).table.all(Investigator)
    assert (own.skills, other.name) == (game.sheet(ada).skills, "Ben")
    with pytest.raises(AttributeError):
        _skills = other.skills


def test_the_keepers_own_kinds_are_not_even_there_for_the_rules_to_read(game, ada):
    furnish(game)
    viewer = Viewer.of(game.seat(ada), game.table)
    assert game.table.all(Scene)
    assert not any(table.all(Scene) for table in (viewer.table, viewer.perceived, viewer.truth))
