import pytest

from app.features.sheets.display import SheetDisplay
from app.web.languages import say
from tests.features.fights.helpers import arm, attack, conditions, fighter, foe, hurt, lost, ready, rounds, tend, weapon
from tests.support.game import Game, refused

FACES = {"right_leg": (1, 3), "left_leg": (4, 6), "abdomen": (7, 10), "chest": (11, 15)}
FACES |= {"right_arm": (16, 17), "left_arm": (18, 19), "head": (20, 20)}
THIRD = [3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]
ARM = [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5]
POINTS = dict.fromkeys(["right_leg", "left_leg", "abdomen", "head"], THIRD) | {"right_arm": ARM, "left_arm": ARM}
POINTS |= {"chest": [3, 4, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8]}


@pytest.fixture
def game():
    return Game("classic", hit_locations=True)


def wound(game, who, key, amount):
    return hurt(game, who, amount, location=FACES[key][0]).part(key)


def test_it_is_off_unless_chosen():
    game = Game("classic")
    assert hurt(game, game.add(), 4, location=20).wounds[0].location is None


def test_the_die_finds_the_part_and_the_wound_comes_off_both(game, ghoul):
    for key, faces in FACES.items():
        for face in faces:
            assert hurt(game, ghoul, 1, location=face).wounds[-1].location == key
    assert {part.most - part.current for part in game.sheet(ghoul).parts()} == {2}
    assert lost(game, ghoul) == 14


def test_each_part_has_its_share_rounded_up(game):
    sheets = [game.sheet(game.add(CON=points, SIZ=points)) for points in range(7, 19)]
    assert {key: [sheet.part(key).most for sheet in sheets] for key in POINTS} == POINTS


@pytest.mark.parametrize(
    ("key", "amount", "effect", "held"),
    [
        ("left_leg", 1, "half movement", set()),
        ("left_leg", 3, "moves only with help", set()),
        ("left_leg", 4, "useless, so they crawl and fight prone", set()),
        ("abdomen", 3, None, set()),
        ("abdomen", 4, "the legs fail", set()),
        ("chest", 5, "cannot stand", {"bleeding"}),
        ("head", 3, None, set()),
        ("head", 4, "unconscious", {"unconscious"}),
        ("left_arm", 5, "useless", set()),
        ("left_arm", 6, "severed", {"bleeding"}),
        ("abdomen", 8, "the legs fail", set()),
    ],
)
def test_what_a_wound_does_to_each_part(game, ada, key, amount, effect, held):
    part = wound(game, ada, key, amount)
    assert (part.effect and say(part.effect, "en"), conditions(game, ada)) == (effect, held)


@pytest.mark.parametrize(
    ("skill", "left_hand", "chance"),
    [("climb", True, 20), ("throw", False, 12), ("throw", True, 25), ("listen", False, 60)],
)
def test_a_wounded_arm_halves_the_skills_that_use_it(game, ada, skill, left_hand, chance):
    wound(game, ada, "right_arm", 1)
    game.keeper("skill_check", investigator=ada, skill=skill, left_hand=left_hand)
    assert f"against {chance}" in game.journal(ada)


def test_a_useless_arm_drops_what_it_held(game, ada, ghoul):
    gun = arm(game, ada, "revolver")
    attack(game, ada, ghoul, {"check": 95})
    wound(game, ada, "left_arm", 3)
    assert weapon(game, gun).state == "sound"
    wound(game, ada, "right_arm", 3)
    assert weapon(game, gun).state == "dropped"
    rounds(game)
    with refused("no_chance"):
        attack(game, ada, ghoul, weapon="fist")


def test_nobody_drops_a_weapon_that_was_taken_from_them(game, ada, ben):
    knife = arm(game, ben, "knife")
    for _ in range(2):
        attack(game, ben, ada, {"check": 20, "defence": 1}, defence="disarm")
        rounds(game)
    wound(game, ben, "right_arm", 3)
    assert (weapon(game, knife).owner, weapon(game, knife).state) == (ada, "sound")


def test_bleeding_comes_off_the_total_with_no_shock_until_first_aid(game, ada, ben):
    wound(game, ada, "chest", 5)
    rounds(game, 4, con=100)
    assert (lost(game, ada), game.sheet(ada).part("chest").current, conditions(game, ada)) == (9, 0, {"bleeding"})
    tend(game, ben, ada, healing=1)
    rounds(game)
    assert (lost(game, ada), conditions(game, ada)) == (8, set())


def test_a_located_wound_can_bring_shock(game, ada):
    assert hurt(game, ada, 6, location=1, con=100).conditions == ("unconscious",)


def test_wounds_add_up_to_sever_a_limb_for_good(game, ada, ben):
    assert not wound(game, ada, "right_leg", 7).severed
    assert wound(game, ada, "right_leg", 1).severed
    tend(game, ben, ada)
    game.keeper("advance_time", days=200)
    assert (lost(game, ada), game.sheet(ada).part("right_leg").current) == (0, 0)


@pytest.mark.parametrize(("bare", "damage"), [([], 1), (["head"], 3)])
def test_area_damage_has_no_part_and_only_whole_armour_counts(game, ada, bare, damage):
    game.keeper("wear_armour", investigator=ada, armour=2, unarmoured=bare)
    assert [(each.damage, each.location) for each in hurt(game, ada, 3, {"area": True}).wounds] == [(damage, None)]
    assert hurt(game, ada, 3, location=20).wounds[-1].damage == damage


def test_a_player_does_not_give_their_victims_die(game, ada):
    beast = foe(game, hit_points=999)
    arm(game, ada, "revolver", damage="1")
    game.keeper("start_fight")
    for _ in range(4):
        game.player(ada, "attack", attacker=ada, target=beast, rolls={"check": 30})
        game.answer(ada, rolls={f"{beast}.location": 20})
        rounds(game)
    assert {each.location for each in game.sheet(beast).wounds} - {"head"}


def test_a_severed_limb_bleeds_until_first_aid(game, ada, ben):
    wound(game, ada, "left_arm", 6)
    rounds(game, 2)
    assert lost(game, ada) == 8
    tend(game, ben, ada, healing=1)
    rounds(game)
    assert lost(game, ada) == 7


def test_a_healer_with_a_useless_arm_is_refused_and_keeps_the_round(game, ada, ben):
    wound(game, ada, "left_arm", 3)
    wound(game, ben, "chest", 2)
    game.keeper("start_fight")
    with refused("no_chance"):
        game.player(ada, "tend", investigator=ada, patient=ben)
    assert fighter(game, ada).spent == 0
    assert tend(game, ada, ben, "medicine", healing=2).hit_points == 12


def test_the_sheet_gives_the_chance_that_a_wounded_arm_leaves(game, ada):
    rows = SheetDisplay.of(game.table).blocks(hurt(game, ada, 1, location=18))["skills"]
    shown = {row.key: (row.value, row.chance) for row in rows}
    assert [shown[key] for key in ("climb", "fist", "listen")] == [(40, 20), (50, None), (60, None)]


def test_a_parry_with_a_useless_arm_is_not_offered(game, ada, ghoul):
    wound(game, ada, "right_arm", 3)
    attack(game, ghoul, ada, {"check": 30}, ask=True)
    assert [each.key for each in game.waiting(ada)[0].step.question(game.table).choices] == ["dodge", "none"]


def test_the_left_hand_pulls_a_blade_free(game, ada, ghoul):
    knife = arm(game, ada, "knife")
    attack(game, ada, ghoul, {"check": 1, "location": 1}, defence="none")
    wound(game, ada, "right_arm", 3)
    rounds(game)
    ready(game, ada, "left_hand")
    game.keeper("recover_weapon", weapon=knife, rolls={"check": 60})
    assert weapon(game, knife).state == "sound"


def test_a_useless_arm_drops_what_it_only_parried_with(game, ada, ghoul):
    club, knife = arm(game, ada, "club"), arm(game, ada, "knife")
    attack(game, ghoul, ada, {"check": 30}, ask=True)
    game.answer(ada, f"parry:{club}", rolls={"defence": 99})
    game.keeper("answer", step=game.waiting(ghoul)[0].id, rolls={"damage": 3, "location": 16})
    assert [weapon(game, each).state for each in (club, knife)] == ["dropped", "sound"]


@pytest.mark.parametrize(("gun_out", "later"), [(False, 1), (True, 0)])
def test_a_parry_puts_a_weapon_in_hand_and_lowers_no_gun(game, ada, ghoul, gun_out, later):
    club, gun = arm(game, ada, "club"), arm(game, ada, "revolver")
    game.keeper("start_fight")
    ready(game, ada, gun, gun_out)
    attack(game, ghoul, ada, {"check": 30, "defence": 1, "damage": 1}, defence="parry")
    assert fighter(game, ada).ready == gun_out
    rounds(game, later)
    wound(game, ada, "right_arm", 3)
    assert [weapon(game, each).state for each in (club, gun)] == ["dropped", "dropped" if gun_out else "sound"]


def test_what_was_put_away_after_a_parry_is_not_dropped(game, ada, ghoul):
    club, gun = arm(game, ada, "club"), arm(game, ada, "revolver")
    attack(game, ghoul, ada, {"check": 30, "defence": 1, "damage": 1}, defence="parry")
    rounds(game)
    attack(game, ada, ghoul, {"check": 95}, weapon=gun)
    wound(game, ada, "right_arm", 3)
    assert [weapon(game, each).state for each in (club, gun)] == ["sound", "dropped"]


def test_a_useless_arm_drops_what_it_took_from_another(game, ada, ben):
    knife = arm(game, ben, "knife")
    for _ in range(2):
        attack(game, ben, ada, {"check": 20, "defence": 1}, defence="disarm")
        rounds(game)
    wound(game, ada, "right_arm", 3)
    assert weapon(game, knife).state == "dropped"


def test_a_wounded_sheet_still_lists_a_weapon_whose_skill_was_forgotten(game):
    ada = game.add(skills={"Dowsing": 30})
    arm(game, ada, "knife", skill="Dowsing")
    game.keeper("edit_sheet", investigator=ada, forget=["Dowsing"])
    wound(game, ada, "right_arm", 1)
    assert len(game.screen(ada)["weapons"]) == 1
