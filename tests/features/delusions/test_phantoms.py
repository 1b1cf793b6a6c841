"""A creature in one player's fight."""

import pytest

from app.features.delusions.delusion import Delusion
from app.features.delusions.harm import Harm
from app.features.fights.creatures import Creature
from app.rulesets.registry import RULESETS
from tests.features.fights.helpers import arm, weapon
from tests.support.game import refused
from tests.support.party import Party, without_ids

BRUTAL = {"hit_points": "30", "attacks": "Claws 999% 40"}


@pytest.fixture(params=RULESETS)
def game(request):
    game = Party(request.param)
    game.hound = game.made(
        "add_species", name="Hound", seen_as="A lean shape", **{"attack": 20, "threat": 9} if game.metal else BRUTAL
    )
    return game


def haunt(game, **fields):
    lie = game.lie(game.ada, "creature", species=game.hound, **fields).made.id
    return lie, game.table.all(Creature)[-1].id


def strike_home(game, attacker, target, **fields):
    """Until a blow lands."""
    before = game.sheet(target).tracks()
    for _try in range(40):
        game.keeper("set_surprise", fighters=[target], surprise="total")
        game.keeper("attack", attacker=attacker, target=target, force=True, **fields)
        if game.sheet(target).tracks() != before or game.table.all(Harm):
            return
    raise AssertionError("nothing landed")


def test_neither_its_coming_nor_its_turns_reach_anybody_else(game):
    game.ambush()
    screen = game.open_screen()
    before = game.everything(game.ben), game.view(screen)
    _lie, phantom = haunt(game)
    assert "A lean shape" in game.fighters(game.ada)
    game.keeper("attack", attacker=phantom, target=game.ada, ask=True)
    while game.waiting(game.ada, "player"):
        game.answer(game.ada)
    assert "Attacks Ada" in game.journal(game.ada)
    assert (game.everything(game.ben), game.view(screen)) == before


def test_its_worst_blows_leave_them_standing_and_whole(game):
    whole = game.sheet(game.ada)
    _lie, phantom = haunt(game, fight=True)
    for _blow in range(4):
        strike_home(game, phantom, game.ada)
    assert game.table.all(Harm)
    assert (game.sheet(game.ada).tracks(), game.sheet(game.ada).unable()) == (whole.tracks(), None)


def test_witnesses_see_them_shoot_the_air_and_the_bullets_are_spent(game):
    gun = arm(game, game.ada, "revolver")
    _lie, phantom = haunt(game, fight=True)
    loaded = None if game.metal else weapon(game, gun).loaded
    outcome = game.keeper("attack", attacker=game.ada, target=phantom, weapon=gun)
    (line,) = game.journal(game.ben, of=outcome).splitlines()
    assert line.startswith("Ada | Attacks the empty air")
    assert "Attacks A lean shape" in game.journal(game.ada, of=outcome)
    assert game.metal or weapon(game, gun).loaded == loaded - 1


def test_whoever_really_stands_there_takes_the_blow_unknown_to_the_one_who_strikes(game):
    gun, whole = arm(game, game.ada, "revolver", **{} if game.metal else {"damage": "2"}), game.sheet(game.ben)
    game.keeper("edit_sheet", investigator=game.ada, skills={"marksman": 41} if game.metal else {"handgun": 95})
    lie, phantom = haunt(game, fight=True, who=game.ben)
    strike_home(game, game.ada, phantom, weapon=gun)
    assert game.sheet(game.ben).tracks() != whole.tracks()
    assert "Ada | Attacks Ben" in game.journal(game.cy)
    assert "Ben |" not in game.journal(game.ada).partition("A fight begins")[2]
    assert "It was Ben." in game.journal(game.ada, of=game.keeper("lift_delusion", delusion=lie, reveal=True))


def test_it_and_the_others_cannot_touch_one_another(game):
    _lie, phantom = haunt(game, fight=True)
    for attacker, target in ((phantom, game.ben), (game.ben, phantom)):
        with refused("phantom"):
            game.keeper("attack", attacker=attacker, target=target, force=True)


def test_a_fight_that_starts_with_it_on_the_scene_names_it_to_its_victim_alone(game):
    haunt(game)
    game.keeper("start_fight")
    assert "A lean shape" in game.journal(game.ada)
    assert "A fight begins" in game.journal(game.ben)
    assert "lean shape" not in repr(game.everything(game.ben))


@pytest.mark.parametrize("end", ["lift_delusion", "replay_delusion", "remove_investigator"])
def test_it_goes_with_the_lie_and_takes_its_questions_along(game, end):
    lie, phantom = haunt(game, fight=True)
    game.keeper("attack", attacker=phantom, target=game.ada, ask=True)
    with game.undone():
        game.keeper(
            end, force=True, **{"investigator": game.ada} if end == "remove_investigator" else {"delusion": lie}
        )
        assert (game.creatures(), game.waiting()) == ([], [])


def test_it_goes_when_the_insanity_passes():
    game = Party()
    game.keeper("set_insanity", investigator=game.ada, insanity="temporary", hours=1)
    game.keeper("plant_delusion", investigator=game.ada, kind="creature", species=game.species(), fight=True)
    game.keeper("advance_time", hours=2)
    assert not game.creatures()


def test_a_draft_whose_species_is_gone_cannot_be_sprung(game):
    draft = game.lie(game.ada, "creature", species=game.hound, draft=True).made.id
    game.keeper("remove_species", species=game.hound)
    with refused("stale_draft"):
        game.keeper("spring_delusion", delusion=draft, force=True)


def test_the_reveal_gives_the_name_it_was_fought_under_and_who_stood_there(game):
    game.keeper("bring_creatures", species=game.hound)
    lie, _phantom = haunt(game, fight=True, who=game.ben, truth="He held a lamp.")
    told = "“A lean shape 2” — It was Ben. He held a lamp."
    assert told in game.journal(game.ada, of=game.keeper("lift_delusion", delusion=lie, reveal=True))
    assert told in game.journal(game.cy, of=game.keeper("replay_delusion", delusion=lie))


def test_the_reveal_of_a_false_face_names_its_wearer_too(game):
    lie = game.lie(game.ada, "face", who=game.ben, name="The ferryman", truth="He was wet.").made.id
    assert "It was Ben. He was wet." in game.journal(of=game.keeper("lift_delusion", delusion=lie, reveal=True))


def test_the_delusion_notes_each_action_in_which_its_phantom_drew_blood(game):
    lie, phantom = haunt(game, fight=True)
    strike_home(game, phantom, game.ada)
    assert game.table.get(Delusion, lie).hurt_in == (game.history[-1].id,)
    game.keeper("undo")
    assert game.table.get(Delusion, lie).hurt_in == ()


def test_the_reveal_strikes_its_blows_through(game):
    lie, phantom = haunt(game, fight=True)
    strike_home(game, phantom, game.ada)
    blow = f"passage-{game.lines[game.ada][-1].id}"

    def marks():
        (passage,) = (each.value for each in game.screen(game.ada)["journal"] if each.id == blow)
        return {line.mark for line in passage.lines if line.name == "Ada"}

    assert marks() == {None}
    game.keeper("lift_delusion", delusion=lie, reveal=True)
    assert marks() == {"false"}


def test_a_stand_in_is_told_why_they_had_no_defence(game):
    gun = arm(game, game.ada, "revolver", **{} if game.metal else {"damage": "2"})
    game.keeper("edit_sheet", investigator=game.ada, skills={"marksman": 41} if game.metal else {"handgun": 95})
    _lie, phantom = haunt(game, fight=True, who=game.ben)
    strike_home(game, game.ada, phantom, weapon=gun)
    assert "Ben | Is hit by Ada | caught off guard, with no chance to defend\nBen | " in game.journal(game.ben)
    assert "Is hit by" not in game.journal(game.ada)


def test_it_stays_with_its_victim_when_the_party_splits(game):
    game.ambush()
    haunt(game, fight=True)
    game.keeper("join_group", investigator=game.ada)
    assert game.fighters(game.ada) == ["A lean shape", "Ada"]


def test_the_false_sight_of_a_species_is_the_true_one_under_the_name_that_players_know(game):
    horror = {"tension": 2} if game.metal else {"loss": "2/2"}
    games = Party(game.ruleset), Party(game.ruleset)
    true, false = (each.made("add_species", name="Byakhee", seen_as="Wings", **horror) for each in games)
    games[0].keeper("show_creature", species=true, investigator=games[0].ada, ask=True)
    lie = games[1].lie(games[1].ada, "horror", species=false, ask=True).made.id
    seen = [without_ids(each.slots(each.ada)) for each in games]
    assert seen[0] == seen[1]
    assert {each.owner for each in games[1].waiting()} == {games[1].ada}
    assert "The sight of “Wings”" in games[1].journal(of=games[1].keeper("lift_delusion", delusion=lie, reveal=True))
