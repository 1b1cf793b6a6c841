import pytest

from tests.features.fights.helpers import arm, attack, delude, foe, mark, odds, order, ready, shown
from tests.support.game import refused

# Two dice that reach 6 with so many qualities, and two that do not.
POOL = {0: [5, 5], 1: [6, 5], 2: [6, 6], None: [1, 3]}


@pytest.fixture
def ada(game):
    """Two dice in each, so a rupture of 3."""
    return game.add("Ada", skills=dict.fromkeys(["brawler", "swordsman", "marksman"], 6), aspects={"Quick": 6})


def state(game, who):
    sheet = game.sheet(who)
    return sheet.effort, sheet.number("fatigue").current, sheet.down


@pytest.mark.parametrize(
    ("qualities", "defence", "cover", "effort"), [(2, 1, 0, 7), (2, None, 0, 6), (2, 1, 2, 9), (0, 2, 1, 10)]
)
def test_a_blow_is_qualities_and_threat_less_qualities_and_cover(game, ada, qualities, defence, cover, effort):
    attack(game, foe(game), ada, {"opposing": POOL[qualities], "pool": POOL[defence]}, cover=cover)
    assert game.sheet(ada).effort == effort


def test_a_miss_is_no_blow_whatever_the_threat(game, ada):
    attack(game, foe(game, threat=4), ada, {"opposing": POOL[None]}, ask=True)
    assert (state(game, ada), game.waiting()) == ((10, 0, None), [])


@pytest.mark.parametrize(
    ("force", "armour", "after"),
    [
        *((3, 0, (7, 0, None)), (4, 0, (6, 1, None)), (6, 0, (4, 3, None)), (7, 0, (3, 4, "unconscious"))),
        *((10, 0, (0, 7, "unconscious")), (11, 0, (0, 8, "dead")), (7, 2, (3, 2, None))),
    ],
)
def test_what_exceeds_rupture_is_fatigue_then_a_knock_out_then_death(game, ada, force, armour, after):
    game.keeper("wear_armour", investigator=ada, armour=armour)
    for who in (ada, foe(game, armour=armour)):
        game.keeper("damage", investigator=who, amount=force)
        assert state(game, who) == after


@pytest.mark.parametrize(
    ("model", "threat"),
    [(None, 0), ("knife", 1), ("club", 2), ("revolver", 2), ("axe", 3), ("rifle", 3), ("shotgun", 4)],
)
def test_each_weapon_has_its_threat(game, ada, model, threat):
    ghoul = foe(game)
    attack(game, ada, ghoul, {"pool": POOL[1], "opposing": POOL[None]}, weapon=model and arm(game, ada, model))
    assert game.sheet(ghoul).effort == 10 - 1 - threat


def test_a_tired_creature_has_a_higher_threshold(game, ada):
    ghoul = foe(game)
    assert odds(game, ghoul, ada)[0]["Threshold"] == 6
    game.keeper("damage", investigator=ghoul, amount=4)
    assert odds(game, ghoul, ada)[0]["Threshold"] == 9


def test_order_is_skill_and_one_aspect(game, ada):
    foe(game, attack=3)
    game.keeper("start_fight")
    assert order(game) == ["Ghoul", "Ada"]
    game.player(ada, "set_stance", fighter=ada, stance="Quick")
    assert order(game) == ["Ada", "Ghoul"]


def test_a_player_defends_with_real_dice_an_aspect_and_facilites(game, ada):
    attack(game, foe(game, threat=3), ada, {"opposing": POOL[2]}, ask=True)
    game.answer(ada, using=["Quick"], rolls={"pool": [2, 1, 1, 1]})
    assert state(game, ada) == (5, 2, None)
    game.keeper("adjust", investigator=ada, track="fatigue", by=-2)
    attack(game, foe(game, threat=0), ada, {"opposing": POOL[2]}, ask=True)
    game.answer(ada, rolls={"pool": [2, 2]})
    game.answer(ada, "ease")
    assert game.sheet(ada).effort == 4


def test_the_surprised_do_not_defend(game, ada):
    ghoul = foe(game)
    game.keeper("start_fight")
    game.keeper("set_surprise", fighters=[ada])
    attack(game, ghoul, ada, {"opposing": POOL[1]}, ask=True)
    assert state(game, ada) == (7, 0, None)


def test_someone_laid_out_since_they_were_asked_does_not_defend(game, ada):
    attack(game, foe(game), ada, {"opposing": POOL[1]}, ask=True)
    mark(game, ada, "unconscious")
    game.answer(ada, rolls={"pool": POOL[2]})
    assert game.sheet(ada).effort == 7


def test_the_dead_take_no_more_blows(game, ada):
    attack(game, foe(game), ada, {"opposing": POOL[1]}, ask=True)
    mark(game, ada, "dead")
    assert not game.waiting()
    with refused("dead"):
        game.keeper("damage", investigator=ada, amount=3)


def test_the_unconscious_come_round_when_the_clock_moves(game, ada):
    game.keeper("damage", investigator=ada, amount=7)
    game.keeper("advance_time", minutes=5)
    assert game.sheet(ada).down is None


@pytest.mark.parametrize(("false", "skill"), [(0, "swordsman"), (-15, "brawler")])
def test_a_blade_in_hand_defends_if_it_is_believed_the_better(game, false, skill):
    ada, ghoul = game.add(skills={"brawler": 11, "swordsman": 21}), foe(game)
    knife = arm(game, ada, "knife")
    game.keeper("start_fight")
    ready(game, ada, knife)
    if false:
        delude(game, ada, "swordsman", false)
    attack(game, ghoul, ada, {"opposing": POOL[1]}, ask=True)
    assert game.waiting(ada)[0].step.skill == skill


def test_a_blow_that_fails_does_not_say_by_how_much(game, ada):
    attack(game, foe(game, threat=0), ada, {"opposing": POOL[0], "pool": POOL[2]})
    assert "Is unharmed" in shown(game, ada)
    assert "force=-2" not in shown(game, ada)


def test_the_journal_says_what_a_blow_does_to_effort_and_fatigue(game, ada):
    told = game.journal(ada, of=game.keeper("damage", investigator=ada, amount=5))
    assert "a blow of 5, which drains as much effort | only what exceeds their rupture of 3 is ticked" in told
