import pytest

from tests.support.game import Game, refused


def ticked(game, **skills):
    who = game.add(skills=skills)
    game.keeper("edit_sheet", investigator=who, ticks=dict.fromkeys(skills, True))
    return who


@pytest.mark.parametrize(("value", "check", "after"), [(60, 60, 60), (60, 61, 64), (98, 95, 98), (98, 96, 102)])
def test_a_ticked_skill_improves_over_its_value_or_over_95(game, value, check, after):
    who = ticked(game, listen=value)
    game.keeper("development_phase", rolls={"check": check, "improvement": 4})
    assert (game.sheet(who).number("listen").current, game.sheet(who).ticks) == (after, ())


@pytest.mark.parametrize(("value", "sanity"), [(85, 60), (86, 72), (90, 60)])
def test_reaching_90_gives_2d6_sanity(game, value, sanity):
    who = ticked(game, listen=value)
    game.keeper("development_phase", rolls={"check": 99, "improvement": 4, "gain": 12})
    assert game.sheet(who).sanity == sanity


@pytest.mark.parametrize(
    ("option", "luck", "check", "after"),
    [
        (True, 50, 50, 50),
        (True, 50, 51, 60),
        (True, 85, 86, 95),
        (True, 95, 96, 99),
        (True, 97, 96, 97),
        (False, 50, 99, 50),
    ],
)
def test_luck_returns_on_a_roll_over_it_up_to_99(option, luck, check, after):
    game = Game(luck_recovery=option)
    who = game.add(luck=luck)
    game.keeper("development_phase", rolls={"check": check, "improvement": 10})
    assert (game.sheet(who).luck, game.sheet(who).sanity) == (after, 60)


def test_each_phase_makes_a_named_horror_a_point_less_familiar(game, ada):
    horror = {"loss": "0/3", "source": "Eels", "rolls": {"check": 95}}
    game.keeper("sanity_check", **horror)
    game.keeper("development_phase")
    game.keeper("sanity_check", **horror)
    assert game.sheet(ada).sanity == 56


def test_a_player_is_led_through_one_roll_at_a_time(game):
    who = ticked(game, listen=60, occult=30)
    game.keeper("development_phase", ask=True)
    with refused("in_development"):
        game.keeper("development_phase")
    for _ in range(3):
        assert game.asked(who) == ["improve"]
        game.answer(who, rolls={"check": 99, "improvement": 2})
    assert [game.sheet(who).number(key).current for key in ("listen", "occult", "luck")] == [62, 32, 52]
    assert game.asked(who) == []


def test_striking_out_a_skill_does_not_cost_the_rolls_after_it(game):
    who = ticked(game, Dowsing=40, listen=60)
    game.keeper("development_phase", ask=True)
    game.keeper("edit_sheet", investigator=who, forget=["Dowsing"])
    assert game.asked(who) == ["improve"]
