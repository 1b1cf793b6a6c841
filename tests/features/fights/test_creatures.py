import pytest

from app.features.fights.creatures import Creature
from app.features.fights.weapons import Weapon, arms
from tests.features.fights.helpers import (
    acting,
    attack,
    foe,
    hitting,
    keeper_answers,
    mark,
    odds,
    order,
    shown,
    species,
)
from tests.support.game import Game, refused
from tests.support.rulesets import EDITIONS


def names(game):
    return [each.name for each in game.table.all(Creature)]


def test_three_of_these_makes_three_with_names_of_their_own(game, ada):
    kind = species(game, seen_as="Thing")
    game.keeper("bring_creatures", species=kind, count=3, fight=True)
    game.keeper("bring_creatures", species=kind)
    assert names(game) == ["Thing 1", "Thing 2", "Thing 3", "Thing"]
    assert order(game) == ["Ada", "Thing 1", "Thing 2", "Thing 3"]
    assert "Ghoul" not in shown(game, ada)


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_each_rolls_its_own_dice(game):
    game.keeper("bring_creatures", species=species(game, STR="3D6+100", CON=17, hit_points=""), count=8)
    brought = game.table.all(Creature)
    assert len(rolled := {each.characteristics["STR"] for each in brought}) > 1
    assert rolled <= set(range(103, 119))
    assert {(each.characteristics["CON"], each.hit_points) for each in brought} == {
        (17, game.table.rules.hit_points(brought[0]))
    }


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Bite 35% 1D6+DB", ("1D6", "full", False, False)),
        ("Spit: 35%, 2D4 + ½DB", ("2D4", "half", False, False)),
        ("Rock 35% 1D4+1/2DB", ("1D4", "half", False, False)),
        ("Horn 35% 1D8 (impales)", ("1D8", "none", True, False)),
        ("Couteau 35%", ("1D4+2", "full", True, False)),
        ("Revolver 35%", ("1D10", "none", True, True)),
        ("Rifle 35% 2D6", ("2D6", "none", True, True)),
    ],
)
def test_an_attack_is_read_from_its_line(game, line, read):
    beast = foe(game, attacks=[line])
    weapon = arms(game.table, Weapon, beast)[0]
    assert (weapon.damage, weapon.bonus, weapon.impales, weapon.is_firearm) == read
    assert game.sheet(beast).number(weapon.skill).current == 35


@pytest.mark.parametrize("game", EDITIONS, indirect=True)
def test_a_line_that_is_no_attack_is_refused(game):
    with refused("not_an_attack"):
        species(game, attacks=["Claws, sharp"])


def test_showing_one_is_a_horror_for_everyone_that_keeps_its_name(game, ada, ben):
    horror = {"tension": 6} if game.table.ruleset.key == "metal" else {"loss": "1/2"}
    kind = species(game, seen_as="Thing", **horror)
    before = game.sheet(ada).tracks()
    game.keeper("show_creature", species=kind, ask=True)
    assert {each.owner for each in game.waiting(asks="player")} == {ada, ben}
    asked = shown(game, ada)
    game.keeper("roll_for_all")
    assert game.sheet(ada).tracks() != before
    assert "Ghoul" not in asked + shown(game, ada)


def test_an_ordinary_sight_is_no_horror(game, ada):
    with refused("no_horror"):
        game.keeper("show_creature", species=species(game))


def test_a_species_stays_while_one_is_on_the_scene(game, ghoul):
    kind = game.sheet(ghoul).species
    with refused("on_the_scene"):
        game.keeper("remove_species", species=kind)
    game.keeper("remove_creature", creature=ghoul)
    game.keeper("remove_species", species=kind)
    assert not game.table.all(Weapon)


def test_the_end_of_a_fight_clears_the_dead_and_keeps_the_living(game, ghoul, fight):
    mark(game, foe(game, "Other"), "dead")
    game.keeper("end_fight")
    assert (names(game), acting(game)) == (["Ghoul"], None)


@pytest.mark.parametrize("ruleset", EDITIONS)
def test_players_never_see_a_creatures_numbers(ruleset):
    game = Game(ruleset)
    ada = game.add(CON=900, SIZ=900, DEX=900, skills={"fist": 50})
    secrets = {"hit_points": 7331, "dodge": 773, "DEX": 557, "CON": 659, "attacks": ["Claws 883% 1D4+1"], "armour": 1}
    beast = foe(game, notes="Hates salt", **secrets)
    game.keeper("start_fight")
    seen = [str(odds(game, ada, beast, as_player=True))]
    game.player(ada, "attack", attacker=ada, target=beast, rolls={"check": 2})
    keeper_answers(game, beast, "dodge", rolls={"defence": 100})
    attack(game, beast, ada, hitting(game, beast), ask=True)
    while game.waiting():
        seen.append(shown(game, ada))
        game.keeper("answer", step=game.waiting()[0].id, choice="none" if game.asked()[0] == "defend" else None)
    text = " ".join([*seen, shown(game, ada)])
    assert "883" in game.journal()
    assert [each for each in ("733", "732", "773", "557", "659", "883", "1D4+1", "salt") if each in text] == []


def test_players_never_see_a_metal_creatures_numbers():
    game = Game("metal")
    ada, beast = game.add(skills={"brawler": 41}), foe(game, attack=29, defence=27, threat=19, armour=17)
    attack(game, ada, beast, hitting(game, ada))
    attack(game, beast, ada, difficulty=-7)
    assert "threat 19" in game.journal()
    assert game.journal(ada).count("threshold") == 2
    assert "terms=(" not in shown(game, ada)
