import pytest

from tests.features.books.helpers import progress, read, resolve, spells, start, studies
from tests.features.fights.helpers import conditions, delude
from tests.support.game import Game, refused


def cast(game, who, cost):
    spell = game.keeper("add_spell", name=f"Fog {cost}", magic_points=str(cost)).made.id
    game.keeper("grant_spell", investigator=who, spell=spell)
    game.player(who, "cast_spell", investigator=who, spell=spell)
    return game.sheet(who).magic_points


def after(game, who, **span):
    game.keeper("advance_time", **span)
    return game.sheet(who).magic_points


def test_a_teacher_gives_a_roll_a_week_at_the_keepers_multiple(game, ada):
    game.keeper("add_spell", name="Fog")
    start(game, ada, None, "spell", spell="Fog")
    game.keeper("advance_time", days=7)
    resolve(game, ada, check=43)
    with refused("not_due"):
        resolve(game, ada, check=1)
    game.keeper("advance_time", days=7)
    resolve(game, ada, {"times": 5}, check=70)
    assert (spells(game, ada), list(studies(game, ada))) == (["Fog"], [])


def test_the_last_point_spent_is_a_faint_until_one_is_back(game, ada):
    assert (cast(game, ada, 11), conditions(game, ada)) == (1, set())
    with refused("cannot_cast"):
        cast(game, ada, 2)
    assert (cast(game, ada, 1), conditions(game, ada)) == (0, {"unconscious"})
    assert (after(game, ada, hours=5, minutes=59), conditions(game, ada)) == (0, {"unconscious"})
    assert (after(game, ada, minutes=1), conditions(game, ada)) == (3, set())


@pytest.mark.parametrize(("power", "points"), [(15, [3, 9, 15]), (3, [1, 3, 3])])
def test_a_quarter_of_power_comes_back_every_six_hours(game, power, points):
    ada = game.add(POW=power)
    cast(game, ada, power)
    assert [after(game, ada, hours=hours) for hours in (7, 11, 9000)] == points


def test_points_above_the_maximum_are_held_but_do_not_come_back(game, ada):
    game.keeper("adjust", investigator=ada, track="magic_points", by=5)
    assert after(game, ada, days=3) == 17
    assert (cast(game, ada, 7), after(game, ada, days=3)) == (10, 12)


def test_spending_all_power_does_not_hold_up_the_clock(game, ada):
    spell = game.keeper("add_spell", name="Fog", magic_points="12", power="12").made.id
    game.keeper("cast_spell", investigator=ada, spell=spell, force=True)
    assert (after(game, ada, days=3650), game.clock.minute) == (0, 3650 * 24 * 60)


def overspend(game, who, rolls, **costs):
    game.keeper("add_spell", name="Fog", **costs)
    game.keeper("grant_spell", investigator=who, spell="Fog")
    return game.player(who, "cast_spell", investigator=who, spell="Fog", rolls=rolls)


def test_a_caster_pays_only_the_points_they_have(game, ada):
    game.keeper("adjust", investigator=ada, track="magic_points", by=-9)
    overspend(game, ada, {"magic_points": 8}, magic_points="2D6")
    for journal in (game.journal(), game.journal(ada)):
        assert "Pays 3 MP | all that was left, of a cost of 8 MP" in journal
    assert (game.sheet(ada).magic_points, conditions(game, ada)) == (0, {"unconscious"})


def test_what_is_paid_does_not_give_a_false_number_away(game, ada):
    game.keeper("adjust", investigator=ada, track="magic_points", by=-9)
    delude(game, ada, "magic_points", 7)
    overspend(game, ada, {"magic_points": 8}, magic_points="2D6")
    assert "Pays 3 MP" in game.journal()
    assert "Ada | Pays 8 MP" in game.journal(ada).splitlines()


@pytest.mark.parametrize(("ruleset", "power"), [("classic", 12), ("seventh", 60)])
def test_a_caster_pays_only_the_power_they_have(ruleset, power):
    game = Game(ruleset)
    overspend(game, game.add(), {"check": 1, "power": 70}, power="1D100")
    assert f"Pays {power} POW | all that was left, of a cost of 70 POW" in game.journal()


def test_a_cost_in_power_that_cannot_be_met_is_refused(game, ada):
    with refused("cannot_cast"):
        overspend(game, ada, {}, power="13")


@pytest.fixture
def ledger(game, ada):
    tome = game.keeper("add_tome", title="Ledger", spells=["Fog"]).made.id
    read(game, ada, tome, "study")
    return tome


def test_lessons_end_when_the_spell_is_learned_from_a_book(game, ada, ledger):
    start(game, ada, None, "spell", spell="Fog")
    start(game, ada, ledger, "spell", spell="Fog", hours=1, when="alongside", force=True)
    game.keeper("advance_time", hours=1)
    before = game.state()
    resolve(game, ada, check=1)
    assert (spells(game, ada), progress(game, ada)) == (["Fog"], [])
    game.keeper("undo")
    assert game.state() == before


def test_a_roll_to_learn_a_spell_lapses_once_it_is_known(game, ada, ledger):
    start(game, ada, ledger, "spell", spell="Fog", hours=1)
    start(game, ada, ledger, "lookup", when="next")
    game.keeper("advance_time", hours=1)
    resolve(game, ada, {"ask": True})
    assert game.asked(ada) == ["learn_spell"]
    game.keeper("grant_spell", investigator=ada, spell="Fog")
    assert (game.asked(ada), progress(game, ada)) == ([], [("lookup", "under_way", 0)])


def test_lessons_end_when_the_keeper_grants_the_spell(game, ada, ledger):
    start(game, ada, None, "spell", spell="Fog")
    game.keeper("grant_spell", investigator=ada, spell="Fog")
    assert progress(game, ada) == []


def test_overruled_lessons_end_too(game, ada, ledger):
    start(game, ada, None, "spell", spell="Fog", force=True)
    game.keeper("grant_spell", investigator=ada, spell="Fog")
    assert progress(game, ada) == []
