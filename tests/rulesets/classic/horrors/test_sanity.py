import pytest

from app.features.afflictions.afflictions import Affliction
from app.features.delusions.delusion import active_delusions
from tests.support.game import Game

SHORT = "faint flight hysterics babbling phobia violence hallucinations mimicry craving stupor"
LONG = "amnesia phobia hallucinations mania clinging tremors disability psychosis paranoia rituals"


def lose(game, who, points, fields=None, /, **rolls):
    """By default the mind shuts it out."""
    rolls = {"check": 99, "idea": 99, **rolls}
    game.keeper("sanity_check", investigator=who, loss=f"0/{points}", rolls=rolls, **fields or {})
    return game.sheet(who)


def go_long(game, who, hours, bout=1):
    lose(game, who, 5, {"ask": True}, idea=1)
    game.decide(who, "long", rolls={"duration": hours, "bout": bout})
    if game.waiting(who):
        game.decide(who)
    return game.sheet(who)


@pytest.mark.parametrize(("roll", "left"), [(60, 59), (61, 58), (100, 58)])
def test_the_roll_picks_a_side_and_never_fumbles(game, ada, roll, left):
    game.keeper("sanity_check", investigator=ada, loss="1/1D6", rolls={"check": roll, "loss": 2})
    assert game.sheet(ada).sanity == left


def test_one_gets_used_to_a_named_horror(game, ada):
    for _ in range(3):
        game.keeper("sanity_check", investigator=ada, loss="0/1D6", source="Ghoul", rolls={"check": 99, "loss": 4})
    assert game.sheet(ada).sanity == 54


def test_no_sanity_left_is_the_end(game):
    assert lose(game, game.add(sanity=3), 4).insanity == "permanent"


@pytest.mark.parametrize(("sanity", "insanity"), [(60, "indefinite"), (61, "none")])
def test_a_fifth_is_not_rounded_down(game, sanity, insanity):
    assert lose(game, game.add(sanity=sanity), 12).insanity == insanity


@pytest.mark.parametrize(("minutes", "insanity"), [(59, "indefinite"), (60, "none")])
def test_only_the_last_hour_counts(game, ada, minutes, insanity):
    lose(game, ada, 8)
    game.keeper("advance_time", minutes=minutes)
    assert lose(game, ada, 4).insanity == insanity


def test_the_hour_slides_and_so_does_what_was_held(game, ada):
    for points in (10, 1):
        lose(game, ada, points)
        game.keeper("advance_time", minutes=40)
    assert lose(game, ada, 8).insanity == "none"
    assert lose(game, ada, 1).insanity == "indefinite"


def test_indefinite_insanity_lasts_its_months_and_brings_no_idea_roll(game, ada):
    lose(game, ada, 12, duration=2)
    assert lose(game, ada, 6, idea=1).bout is None
    game.keeper("advance_time", days=59, rest=True)
    assert game.sheet(ada).insanity == "indefinite"
    game.keeper("advance_time", days=1)
    assert game.sheet(ada).insanity == "none"


@pytest.mark.parametrize(("points", "idea", "insanity"), [(5, 70, "temporary"), (5, 71, "none"), (4, 1, "none")])
def test_five_points_and_a_passed_idea_roll_bring_insanity(game, ada, points, idea, insanity):
    assert lose(game, ada, points, idea=idea).insanity == insanity


def test_the_short_form_is_counted_in_rounds_and_leaves_an_hour_of_insanity(game, ada):
    assert lose(game, ada, 5, idea=1, rounds=14).bout.rounds == 14
    for _ in range(14):
        assert game.sheet(ada).bout
        game.keeper("next_round")
    game.keeper("advance_time", minutes=59)
    assert (game.sheet(ada).bout, game.sheet(ada).insanity) == (None, "temporary")
    game.keeper("advance_time", minutes=1)
    assert game.sheet(ada).insanity == "none"


def test_a_bout_is_no_shield(game, ada):
    lose(game, ada, 5, idea=1)
    assert lose(game, ada, 2).sanity == 53


def test_a_rest_ends_the_short_form_but_not_the_long(game, ada, ben):
    lose(game, ada, 5, idea=1)
    go_long(game, ben, 30)
    game.keeper("advance_time", minutes=10, rest=True)
    assert [game.sheet(each).insanity for each in (ada, ben)] == ["none", "temporary"]
    game.keeper("advance_time", hours=29, minutes=50)
    assert game.sheet(ben).insanity == "none"


def test_the_later_end_stands(game, ada):
    go_long(game, ada, 20)
    assert lose(game, ada, 5, idea=1).insane_until == 20 * 60


def test_both_tables_are_in_the_order_of_their_die():
    for face, (short, long) in enumerate(zip(SHORT.split(), LONG.split(), strict=True), 1):
        game = Game("classic")
        assert lose(game, game.add(), 5, idea=1, bout=face).bout.kind == short
        assert go_long(game, game.add(), 10, face).long_form == long


def test_a_forced_long_form_does_not_bring_back_the_lost(game, ada):
    lose(game, ada, 60)
    game.keeper("start_bout", investigator=ada, long=True, force=True)
    assert game.sheet(ada).insanity == "permanent"


def test_a_mythos_insanity_teaches_five_then_one(game, ada):
    assert lose(game, ada, 5, {"is_mythos": True}, idea=1).mythos == 5
    assert lose(game, ada, 5, {"is_mythos": True}, idea=1).mythos == 5
    assert lose(game, ada, 2, {"is_mythos": True}).mythos == 6


def test_a_player_rolls_the_whole_chain_with_real_dice(game, ada):
    game.keeper("sanity_check", investigator=ada, loss="1/1D8", ask=True)
    for rolls in ({"check": 80}, {"loss": 6}, {"idea": 10}):
        game.answer(ada, rolls=rolls)
    game.decide(ada, "stupor")
    assert (game.sheet(ada).sanity, game.sheet(ada).bout.kind) == (54, "stupor")


@pytest.mark.parametrize(("roll", "sanity"), [(50, 62), (51, 60), (95, 60), (96, 56)])
def test_a_month_of_treatment(game, ada, roll, sanity):
    game.keeper("set_treatment", investigator=ada, skill=50)
    game.keeper("advance_time", days=30, rolls={"treatment": roll, "gain": 2, "loss": 4})
    assert game.sheet(ada).sanity == sanity


def test_a_phobia_is_kept_and_changes_no_chance(game, ada):
    lose(game, ada, 5, idea=1, bout=5)
    assert [each.kind for each in game.table.owned(Affliction, ada)] == ["phobia"]
    game.keeper("skill_check", investigator=ada, skill="listen", rolls={"check": 60})
    assert "Listen: success" in game.journal()


def test_a_failed_reality_check_costs_one_and_brings_no_bout(game, ada):
    game.keeper("set_insanity", investigator=ada, insanity="temporary")
    game.keeper("reality_check", investigator=ada, rolls={"check": 61})
    assert (game.sheet(ada).sanity, game.sheet(ada).bout) == (59, None)


def test_delusions_end_with_the_hour_and_phobias_stay(game, ada):
    lose(game, ada, 5, idea=1, bout=5)
    game.keeper("plant_delusion", investigator=ada, kind="number", track="sanity", by=-9)
    game.keeper("advance_time", hours=1)
    assert (active_delusions(game.table, ada), len(game.table.owned(Affliction, ada))) == ([], 1)


def test_sanity_follows_its_maximum_down_and_that_is_no_loss(game):
    sheet = lose(game, game.add(sanity=5, mythos=94), 1, {"is_mythos": True})
    assert (sheet.sanity, sheet.insanity, sheet.this_hour(0)[0]) == (0, "permanent", 1)


def test_a_development_phase_makes_a_horror_a_point_less_familiar(game, ada):
    lose(game, ada, 3, {"source": "Eels"})
    game.keeper("development_phase")
    assert lose(game, ada, 3, {"source": "Eels"}).sanity == 56
