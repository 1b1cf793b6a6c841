"""Each house rule, beside the book's."""

import pytest
from pydantic import ValidationError

from app.features.fights.order import turns
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.criticals import Criticals
from tests.features.fights.helpers import arm, attack, foe, ready, weapon
from tests.support.game import Game, refused

HIGH = [96, 97, 98, 99, 100]


@pytest.mark.parametrize(
    ("rule", "value", "criticals", "fumbles"),
    [
        ("book", 49, [1], HIGH),
        ("book", 50, [1], [100]),
        ("skilled", 49, [1], HIGH),
        ("skilled", 50, [1, 2, 3, 4, 5], [100]),
        ("within", 3, [1, 2, 3], HIGH),
        ("within", 97, [1, 2, 3, 4, 5], [98, 99, 100]),
        ("flat", 0, [1, 2, 3, 4, 5], HIGH),
        ("flat", 99, [1, 2, 3, 4, 5], HIGH),
        ("tenth", 9, [], HIGH),
        ("tenth", 30, [1, 2, 3], [99, 100]),
        ("fifth", 4, [], HIGH),
        ("fifth", 60, [1, 2], [99, 100]),
        ("doubles", 45, [1, 11, 22, 33, 44], [55, 66, 77, 88, 99, 100]),
        ("custom", 99, [1, 2, 3], [98, 99, 100]),
    ],
)
def test_criticals_and_fumbles(rule, value, criticals, fumbles):
    levels = {
        roll: Check(roll, value, criticals=Criticals(rule=rule, up_to=3, fumbles_from=98)).level
        for roll in range(1, 101)
    }
    assert [[roll for roll in levels if levels[roll] == level] for level in ("critical", "fumble")] == [
        criticals,
        fumbles,
    ]


def test_a_change_of_criticals_alters_no_earlier_roll_and_luck_buys_none():
    game = Game(criticals="flat")
    ada = game.add(skills={"listen": 25})
    game.player(ada, "skill_check", investigator=ada, skill="Listen", rolls={"check": 30})
    game.answer(ada, "luck_extreme")
    game.keeper("skill_check", investigator=ada, skill="Listen", rolls={"check": 5})
    game.keeper("edit_campaign", options={"criticals": "book"})
    assert all(told in game.journal() for told in ("extreme success | 5", "critical success | 5"))


def test_a_limit_on_luck_can_be_set_and_lifted():
    game = Game(luck_limit=10)
    ada, offered = game.add(), []
    for limit, roll in ((10, 30), (10, 31), ("none", 31)):
        game.keeper("edit_campaign", options={"luck_limit": limit})
        game.player(ada, "skill_check", investigator=ada, skill="Listen", rolls={"check": roll})
        offered.append("luck_regular" in game.choices(ada))
    assert offered == [True, False, True]
    with pytest.raises(ValidationError):
        game.keeper("edit_campaign", options={"luck_limit": 0})


@pytest.mark.parametrize(
    ("verdict", "left"), [("allow", ["accept", "push", "luck_regular"]), ("decline", ["accept", "luck_regular"])]
)
def test_a_push_waits_for_the_keeper(verdict, left):
    game = Game(pushes="approved")
    ada, ben = game.add(), game.add("Ben")
    game.player(ada, "skill_check", investigator=ada, skill="Listen", rolls={"check": 60})
    game.answer(ada, "push", text="Ear to the door")
    assert (game.asked(ada, "player"), "pushed" in game.journal()) == ([], False)
    assert "Ear to the door" in repr(game.screen()["queue"])
    game.decide(ada, verdict, text="It opens")
    assert game.choices(ada)[: len(left)] == left
    assert ("It opens" in game.journal(ada), "It opens" in game.journal(ben)) == (True, False)
    if verdict == "allow":
        assert "pushed" in game.journal(of=game.answer(ada, "push"))


def test_a_hidden_difficulty_is_the_keepers_until_the_roll():
    game = Game(hidden_difficulty=True)
    ada = game.add()
    game.keeper("skill_check", skill="Listen", difficulty="hard", ask=True)
    assert ("hard" in repr(game.screen(ada)), "hard" in repr(game.screen()["queue"])) == (False, True)
    assert "failure" in game.journal(of=game.answer(ada, rolls={"check": 15}))


def test_rolled_initiative_goes_by_level_then_dex():
    game = Game(initiative="rolled")
    ada, ben, ghoul = game.add(), game.add("Ben", DEX=80), foe(game, DEX=90)
    gun = arm(game, ada, "revolver")
    game.keeper("start_fight", rolls={f"{ada}.initiative": 40, f"{ben}.initiative": 70, f"{ghoul}.initiative": 95})
    ready(game, ada, gun)
    assert [each.who for each in turns(game.table)] == [ben, ada, ghoul]


def test_ammunition_that_is_not_counted():
    game = Game(ammunition=False)
    ada, ghoul = game.add(), foe(game)
    gun = arm(game, ada, "revolver", spare=3)
    attack(game, ada, ghoul, shots=2, defence="none")
    assert (weapon(game, gun).loaded, weapon(game, gun).spare) == (6, 3)


@pytest.mark.parametrize(("spread", "left"), [(False, 60), (True, 53)])
def test_a_shotgun_at_twice_its_range(spread, left):
    game = Game(shotgun_spread=spread)
    ada, ghoul = game.add(), foe(game)
    arm(game, ada, "shotgun")
    attack(game, ada, ghoul, {"check": 20, "damage": 7}, range="long", defence="none")
    assert game.sheet(ghoul).hit_points == left


def test_a_limit_on_starting_skills():
    game = Game(starting_skill_limit=55)
    with refused("invalid"):
        game.keeper("create_investigator", name="Ada", age=30, calling="doctor", skills={"medicine": 60})
    sheet = game.sheet(game.keeper("random_investigator", calling="idler").made.id)
    assert max(value for key, value in sheet.skills.items() if key != "credit_rating") == 55


@pytest.mark.parametrize("ruleset", ["seventh", "classic", "metal"])
def test_who_writes_the_sheets(ruleset):
    game = Game(ruleset, sheet_editing="creation")
    ada = game.visitor("phone", "random_investigator").made.id
    with refused("forbidden"):
        game.player(ada, "edit_sheet", investigator=ada, age=40)
    game.player(ada, "edit_sheet", investigator=ada, portrait="")
    game.keeper("edit_sheet", investigator=ada, age=40)
    game.keeper("edit_campaign", options={"sheet_editing": "never"})
    with refused("forbidden"):
        game.visitor("tablet", "random_investigator")
