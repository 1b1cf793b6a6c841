"""A chase beside a split party, a fight or a phantom."""

import pytest

from app.features.fights.creatures import Creature
from app.rulesets.registry import RULESETS
from app.web.languages import say
from tests.features.chases.helpers import PLAIN, dialog, faces, runner, strips
from tests.features.fights.helpers import acting, foe, species
from tests.support.game import refused
from tests.support.party import Party

seventh = pytest.mark.parametrize("game", ["seventh"], indirect=True)


@pytest.fixture(params=RULESETS)
def game(request):
    return Party(request.param)


def numbers(game, **fields):
    return fields if game.ruleset == "seventh" else {}


def ghoul_of(game):
    return foe(game, **numbers(game, move=8))


def haunt(game, move=8, **fields):
    game.lie(game.ada, "creature", species=species(game, "Shade", **numbers(game, move=move, DEX=99)), **fields)
    return game.table.all(Creature)[-1].id


def run(game, quarries, pursuers):
    game.keeper("start_chase", quarries=quarries, pursuers=pursuers, **numbers(game, rolls={"check": PLAIN}))


def names(game, who="keeper"):
    return {name for there in faces(game, who).values() for name in there}


def test_a_pursuer_follows_the_runner_who_goes_off_alone(game):
    run(game, [game.ada], [ghoul_of(game)])
    with game.undone():
        game.keeper("join_group", investigator=game.ada)
        assert (names(game, game.ada), names(game, game.ben)) == ({"Ada", "Ghoul"}, set())


def test_those_in_one_chase_cannot_be_parted_until_it_is_split(game):
    ghoul, hound = ghoul_of(game), foe(game, "Hound", **numbers(game, move=8))
    run(game, [game.ada, game.ben], [ghoul, hound])
    with refused("split"):
        game.keeper("join_group", investigator=game.ada)
    game.keeper("fork_chase", runners=[game.ada, hound])
    game.keeper("join_group", investigator=game.ada)
    assert (names(game, game.ada), names(game, game.ben)) == ({"Ada", "Hound"}, {"Ben", "Ghoul"})


@seventh
def test_the_strip_waits_for_a_fighter_who_is_not_on_it(game):
    ghoul, shade = ghoul_of(game), haunt(game, fight=True)
    run(game, [game.ada, game.ben], [ghoul])
    (strip,) = strips(game)
    assert (acting(game), strip.waits_for, strip.acting) == ("Shade", "Shade", ())
    assert "Shade" not in repr(game.everything(game.ben))
    game.keeper("end_turn", fighter=shade)
    assert [each.name for each in strips(game)[0].acting] == [acting(game)]


def test_a_phantom_follows_a_fleeing_party_for_its_victim_alone(game):
    ghoul, shade = ghoul_of(game), haunt(game)
    game.keeper("start_fight")
    party, foes, _alone = game.screen()["flee"][0].value
    assert foes == (ghoul, shade)
    assert "Shade (seen only by Ada)" in [say(each.label, "en") for each in dialog(game, "chase")["here"]]
    run(game, party, foes)
    assert names(game, game.ada) - names(game, game.ben) == {"Shade"}
    assert "Shade" not in repr(game.everything(game.ben))
    game.keeper("leave_chase", runner=game.ada)
    assert names(game) == {"Ben", "Cy", "Ghoul"}


@seventh
@pytest.mark.parametrize("move", [1, 7, 20])
@pytest.mark.parametrize("side", ["quarry", "pursuer"])
def test_a_phantoms_speed_moves_nobody_else(game, move, side):
    ghoul, shade = ghoul_of(game), haunt(game, move)
    with game.undone():
        run(game, [game.ada, game.ben], [ghoul])
        without = faces(game, game.ben), runner(game, game.ben).actions, runner(game, ghoul).actions
    run(game, [game.ada, game.ben, *[shade] * (side == "quarry")], [ghoul, *[shade] * (side == "pursuer")])
    assert (faces(game, game.ben), runner(game, game.ben).actions, runner(game, ghoul).actions) == without


@seventh
def test_a_quick_phantom_keeps_only_its_victim_from_getting_away(game):
    run(game, [game.ada, game.ben], [foe(game, move=2), haunt(game, 20)])
    assert names(game) == {"Ada", "Shade"}


def test_only_its_victim_flees_from_a_phantom_alone(game):
    shade = haunt(game)
    game.keeper("start_fight")
    assert game.screen()["flee"][0].value == ((game.ada,), (shade,), "Ada")
    with refused("phantom"):
        run(game, [game.ada, game.ben], [shade])


@seventh
@pytest.mark.parametrize(
    ("fighters", "then"), [(0, []), (1, ["The fight is over"]), (2, ["Out of the fight | Ada | Ghoul"])]
)
def test_the_end_of_a_chase_tells_of_the_fight_that_ends_with_it(game, fighters, then):
    ghoul = ghoul_of(game)
    if fighters:
        game.keeper("start_fight", fighters=[*[game.ada, game.ben][:fighters], ghoul])
    run(game, [game.ada], [ghoul])
    assert ("End the chase and the fight" in game.slots()["chases"]) == bool(fighters)
    assert game.journal(game.ada, of=game.keeper("end_chase")).splitlines() == ["The chase is over", *then]
