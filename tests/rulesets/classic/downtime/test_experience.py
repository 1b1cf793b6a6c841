import pytest

from tests.support.game import Game


def develop(game, who, skill, **rolls):
    game.keeper("edit_sheet", investigator=who, ticks={skill: True})
    game.keeper("development_phase", investigator=who, rolls=rolls)
    return game.sheet(who)


@pytest.mark.parametrize(("value", "roll", "after"), [(60, 61, 67), (60, 60, 60), (98, 97, 98)])
def test_a_ticked_skill_improves_on_a_roll_over_it(game, value, roll, after):
    sheet = develop(game, game.add(skills={"listen": value}), "listen", check=roll, improvement=7)
    assert (sheet.skill("listen"), sheet.ticks) == (after, ())


def test_mythos_is_never_ticked_and_credit_rating_is(game):
    ada = game.add(mythos=10)
    for skill in ("mythos", "credit_rating"):
        game.keeper("skill_check", investigator=ada, skill=skill, rolls={"check": 5})
    assert game.sheet(ada).ticks == ("credit_rating",)


def test_mastery_gives_sanity_once(game):
    ada = game.add(skills={"listen": 88})
    assert develop(game, ada, "listen", check=100, improvement=5, gain=9).sanity == 69
    game.keeper("adjust", investigator=ada, track="listen", by=-5)
    assert develop(game, ada, "listen", check=100, improvement=5, gain=9).sanity == 69


@pytest.mark.parametrize(
    ("ruleset", "value", "by", "sanity"),
    [
        ("classic", 85, 5, 60),
        ("classic", 85, 6, 69),
        ("classic", 90, 1, 69),
        ("classic", 91, 1, 60),
        ("seventh", 85, 5, 69),
    ],
)
def test_mastery_is_over_90_where_the_seventh_edition_stops_at_it(ruleset, value, by, sanity):
    game = Game(ruleset)
    assert (
        develop(game, game.add(skills={"listen": value}), "listen", check=100, improvement=by, gain=9).sanity == sanity
    )
