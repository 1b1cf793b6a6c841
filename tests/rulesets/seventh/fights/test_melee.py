import pytest

from tests.features.fights.helpers import arm, attack, delude, foe, keeper_answers, lost, odds, order, ready, rounds
from tests.support.game import refused

REGULAR, HARD, EXTREME, FAILURE = 45, 20, 5, 90


@pytest.fixture
def ada(game):
    ada = game.add("Ada", skills={"brawl": 50, "dodge": 50})
    game.keeper("adjust", investigator=ada, track="luck", by=-99)
    return ada


@pytest.fixture
def ghoul(game):
    return foe(game, dodge=50)


def test_order_is_dexterity_then_skill_and_fifty_more_with_a_gun(game, ben, ada):
    foe(game, DEX=99)
    cy = game.add("Cy", skills={"handgun": 10})
    gun = arm(game, cy, "revolver")
    game.keeper("start_fight")
    assert order(game) == ["Ghoul", "Ada", "Ben", "Cy"]
    ready(game, cy, gun)
    assert order(game) == ["Cy", "Ghoul", "Ada", "Ben"]


@pytest.mark.parametrize(
    ("defence", "check", "answer", "losses"),
    [
        ("fight_back", REGULAR, REGULAR, (0, 2)),
        ("fight_back", REGULAR, HARD, (2, 0)),
        ("fight_back", FAILURE, REGULAR, (2, 0)),
        ("fight_back", FAILURE, EXTREME, (2, 0)),
        ("fight_back", FAILURE, FAILURE, (0, 0)),
        ("fight_back", 100, FAILURE, (0, 0)),
        ("dodge", REGULAR, REGULAR, (0, 0)),
        ("dodge", HARD, REGULAR, (0, 2)),
        ("dodge", FAILURE, 100, (0, 0)),
        ("none", REGULAR, EXTREME, (0, 2)),
        ("none", FAILURE, FAILURE, (0, 0)),
    ],
)
def test_who_is_hurt(game, ada, ghoul, defence, check, answer, losses):
    attack(game, ada, ghoul, {"check": check, "defence": answer, "damage": 2}, defence=defence)
    assert (lost(game, ada), lost(game, ghoul)) == losses


@pytest.mark.parametrize(("model", "armour", "damage"), [("club", 0, 10), ("knife", 0, 13), ("knife", 4, 9)])
def test_an_extreme_success_does_the_most_and_a_blade_one_roll_more(game, model, armour, damage):
    ada, beast = game.add(STR=80, skills={"brawl": 50}), foe(game, armour=armour)
    arm(game, ada, model)
    attack(game, ada, beast, {"check": 10, "impale": 3}, defence="none")
    assert lost(game, beast) == damage


@pytest.mark.parametrize("attacks", [1, 2])
def test_outnumbered_after_as_many_defences_as_attacks(game, ada, attacks):
    beast = foe(game, attacks_per_round=attacks)
    for _ in range(attacks):
        assert "outnumbered +1" not in odds(game, ada, beast)[1]
        attack(game, game.add("Ben"), beast, {"check": FAILURE}, defence="dodge")
    assert "1 bonus die | outnumbered" in game.journal(of=attack(game, ada, beast, defence="dodge"))
    rounds(game)
    assert "outnumbered +1" not in odds(game, ada, beast)[1]


def test_attacks_that_wait_together_still_outnumber(game, ada, ben, ghoul):
    for who in (ada, ben):
        attack(game, who, ghoul, ask=True)
    for who in (ada, ben):
        game.answer(who)
    game.keeper("roll_for_all")
    assert ("outnumbered" in game.journal(ada), "outnumbered" in game.journal(ben)) == (False, True)


def test_the_surprised_give_a_bonus_die_or_cannot_defend(game, ada, ghoul):
    game.keeper("start_fight")
    game.keeper("set_surprise", fighters=[ada])
    assert "surprised +1" in odds(game, ghoul, ada)[1]
    game.keeper("set_surprise", fighters=[ada], surprise="total")
    with refused("defenceless"):
        attack(game, ghoul, ada, defence="dodge")
    attack(game, ghoul, ada, {"check": REGULAR, "damage": 2}, ask=True)
    assert (lost(game, ada), game.waiting()) == (2, [])


def test_forcing_an_attack_does_not_let_the_unconscious_dodge(game, ada, ghoul):
    attack(game, ghoul, ada, {"check": REGULAR}, ask=True, force=True)
    game.keeper("set_condition", investigator=ada, condition="unconscious")
    game.answer(ada, "dodge", rolls={"defence": 1})
    assert "Does not defend" in game.journal()


@pytest.mark.parametrize(("size", "penalty"), [(60, None), (100, "1 penalty die"), (140, "2 penalty dice")])
def test_a_manoeuvre_takes_a_penalty_die_for_each_point_of_build(game, ada, size, penalty):
    beast = foe(game, SIZ=size)
    said = game.journal(of=attack(game, ada, beast, {"check": HARD, "defence": FAILURE}, manoeuvre=True))
    assert ("The manoeuvre works" in said, lost(game, beast)) == (True, 0)
    assert penalty in said if penalty else "penalty" not in said


def test_no_manoeuvre_at_three_points_short_or_with_a_shot(game, ada, ghoul):
    with refused("too_big"):
        attack(game, ada, foe(game, SIZ=160), manoeuvre=True)
    arm(game, ada, "revolver")
    with refused("not_a_manoeuvre"):
        attack(game, ada, ghoul, manoeuvre=True)


def test_the_player_is_asked_before_seeing_the_attackers_roll(game, ada, ghoul):
    attack(game, ghoul, ada, {"check": FAILURE}, ask=True)
    assert (game.choices(ada), "Claws: " in game.journal(ada)) == (["dodge", "fight_back", "none"], False)
    game.answer(ada, "fight_back", rolls={"defence": REGULAR})
    game.answer(ada, rolls={"damage": 3})
    assert (lost(game, ghoul), game.sheet(ada).ticks) == (3, ("brawl",))


@pytest.mark.parametrize(("choice", "luck", "damage"), [("luck", 20, 0), ("accept", 30, 1)])
def test_luck_can_buy_a_dodge(game, ada, choice, luck, damage):
    game.keeper("adjust", investigator=ada, track="luck", by=30)
    attack(game, foe(game, attacks=["Claws 50% 1"]), ada, {"check": REGULAR}, ask=True)
    game.answer(ada, "dodge", rolls={"defence": 60})
    game.answer(ada, choice)
    assert (game.sheet(ada).luck, lost(game, ada)) == (luck, damage)


def test_luck_can_buy_a_hit_until_the_round_ends(game, ada, ghoul):
    game.keeper("adjust", investigator=ada, track="luck", by=30)
    game.keeper("start_fight")
    for last in (lambda: game.answer(ada, "luck", rolls={"damage": 2}), lambda: None):
        game.player(ada, "attack", attacker=ada, target=ghoul, rolls={"check": 55})
        keeper_answers(game, ghoul, "dodge", rolls={"defence": FAILURE})
        assert game.asked(ada) == ["luck_to_hit"]
        last()
        rounds(game)
    assert (game.sheet(ada).luck, lost(game, ghoul), game.waiting()) == (25, 2, [])


def test_one_fights_back_with_the_skill_believed_best(game, ada, ghoul):
    arm(game, ada, "sabre")
    delude(game, ada, "brawl", -45)
    attack(game, ghoul, ada, {"check": FAILURE, "defence": FAILURE}, defence="fight_back")
    assert ("Sword" in game.journal(ada), "Brawl): " in game.journal(ada)) == (True, False)


def test_someone_with_only_a_gun_still_has_fists(game, ada):
    thug = foe(game, attacks=["Revolver 40%"])
    attack(game, ada, thug, {"check": FAILURE, "defence": 20, "damage": 2}, defence="fight_back")
    assert lost(game, ada) == 2


@pytest.mark.parametrize(("kind", "hindered"), [("phobia", False), ("mania", True)])
@pytest.mark.parametrize("skill", ["throw", "Oar"])
def test_a_phobia_spares_an_attack_whatever_its_skill(game, ghoul, skill, kind, hindered):
    ada = game.add(skills={skill: 50})
    arm(game, ada, name="Oar", kind="blunt", skill=skill, damage="1D8")
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    game.keeper("expose", affliction=game.keeper("add_affliction", investigator=ada, kind=kind, name="Eels").made.id)
    assert ("penalty die: Eels" in odds(game, ada, ghoul)[1]) == hindered
    assert ("penalty die" in game.journal(of=attack(game, ada, ghoul, defence="none"))) == hindered
