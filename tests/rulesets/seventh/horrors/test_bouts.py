import pytest

from app.features.afflictions.afflictions import Affliction
from app.web.languages import say
from tests.support.game import refused

IN_COMPANY = "amnesia disability violence paranoia significant_person faint flight hysterics phobia mania"
ALONE = "amnesia robbed battered violence beliefs significant_person locked_up flight phobia mania"


@pytest.fixture
def mad(game, ada):
    game.keeper("set_insanity", investigator=ada, insanity="indefinite")
    return ada


def shock(game, who, ask=False, **rolls):
    return game.keeper("sanity_check", investigator=who, loss="1/1", ask=ask, rolls=rolls)


@pytest.mark.parametrize(("alone", "kinds"), [(False, IN_COMPANY), (True, ALONE)])
def test_the_d10_picks_the_bout(game, mad, alone, kinds):
    for face, kind in enumerate(kinds.split(), 1):
        game.keeper("start_bout", investigator=mad, alone=alone, rolls={"bout": face})
        assert game.sheet(mad).bout.kind == kind


def test_a_bout_in_company_is_counted_off_in_rounds(game, mad):
    shock(game, mad, rounds=2)
    game.keeper("next_round")
    assert game.sheet(mad).bout.rounds == 1
    game.keeper("next_round")
    assert (game.sheet(mad).bout, game.sheet(mad).insanity) == (None, "indefinite")


def test_a_bout_in_company_ends_when_the_clock_moves(game, mad):
    shock(game, mad, rounds=10)
    game.keeper("advance_time", minutes=0)
    assert game.sheet(mad).in_bout
    game.keeper("advance_time", minutes=1)
    assert not game.sheet(mad).in_bout


def test_the_keeper_ends_a_bout_that_there_is(game, mad):
    shock(game, mad)
    game.keeper("end_bout", investigator=mad)
    with refused("no_bout"):
        game.keeper("end_bout", investigator=mad)


def test_a_bout_alone_lasts_hours_not_rounds(game, mad):
    game.keeper("start_bout", investigator=mad, alone=True, rolls={"hours": 2})
    game.keeper("next_round")
    game.keeper("advance_time", minutes=119)
    assert game.sheet(mad).in_bout
    game.keeper("advance_time", minutes=1)
    assert not game.sheet(mad).in_bout


def test_the_battered_have_half_their_hit_points(game, mad):
    game.keeper("start_bout", investigator=mad, alone=True, kind="battered")
    assert game.sheet(mad).hit_points == 5


@pytest.mark.parametrize(("face", "gained"), [(8, []), (9, ["phobia"]), (10, ["mania"])])
def test_the_last_two_bouts_leave_a_phobia_or_mania(game, mad, face, gained):
    shock(game, mad, bout=face)
    assert [each.kind for each in game.table.owned(Affliction, mad)] == gained


@pytest.mark.parametrize(("choice", "kind"), [(None, "paranoia"), ("accept", "paranoia"), ("flight", "flight")])
def test_the_keeper_accepts_the_bout_or_chooses_another(game, mad, choice, kind):
    shock(game, mad, "keeper", bout=4, rounds=6)
    assert not game.sheet(mad).in_bout
    game.decide(mad, choice)
    assert (game.sheet(mad).bout.kind, game.sheet(mad).bout.rounds) == (kind, 6)
    assert game.asked() == [*["offer_chase"] * (kind == "flight"), "offer_backstory_change"]


@pytest.mark.parametrize(("choice", "kind"), [("reroll", "disability"), ("alone", "robbed")])
def test_a_rerolled_bout_is_proposed_again_and_the_first_leaves_nothing(game, mad, choice, kind):
    shock(game, mad, "keeper", bout=9)
    game.decide(mad, choice, rolls={"bout": 2})
    assert not game.sheet(mad).in_bout
    game.decide(mad)
    assert (game.sheet(mad).bout.kind, game.table.all(Affliction)) == (kind, [])


def test_a_bout_that_waits_for_the_keeper_already_shields(game, mad):
    shock(game, mad, "keeper")
    shock(game, mad, "keeper")
    assert (game.sheet(mad).sanity, game.asked().count("choose_bout")) == (59, 1)


def test_a_bout_left_undecided_does_not_shield_for_days(game, mad):
    shock(game, mad, "keeper")
    game.keeper("advance_time", days=3)
    shock(game, mad)
    assert game.sheet(mad).sanity == 58


def test_the_keeper_is_shown_the_significant_person(game, mad):
    game.keeper("write_backstory", investigator=mad, heading="people", text="Aunt Orla")
    shock(game, mad, "keeper", bout=5)
    assert "Aunt Orla" in game.screen()["queue"][0].value.prompt.question.text


def test_the_sane_have_no_bout_unless_the_keeper_insists(game, ada):
    with refused("sane"):
        game.keeper("start_bout", investigator=ada)
    game.keeper("start_bout", investigator=ada, force=True)
    assert game.sheet(ada).in_bout


def test_the_battered_can_be_tended(game, mad, ben):
    game.keeper("start_bout", investigator=mad, alone=True, kind="battered")
    game.keeper("tend", investigator=ben, patient=mad, skill="medicine", rolls={"check": 1, "healing": 2})
    assert (game.sheet(mad).hit_points, game.sheet(mad).conditions) == (7, ())


def test_the_battered_keep_their_last_point(game, mad):
    game.keeper("adjust", investigator=mad, track="hit_points", by=-10)
    game.keeper("start_bout", investigator=mad, alone=True, kind="battered")
    assert game.sheet(mad).hit_points == 1


def test_a_bout_alone_can_be_told_from_the_other_table(game, mad):
    game.keeper("start_bout", investigator=mad, alone=True, kind="paranoia", rolls={"hours": 3})
    assert (game.sheet(mad).bout.kind, game.sheet(mad).bout.until) == ("paranoia", 180)


@pytest.mark.parametrize(("alone", "label"), [(False, "Reroll as if alone"), (True, "Reroll as if in company")])
def test_the_button_for_the_other_table_says_that_it_rerolls(game, mad, alone, label):
    game.keeper("start_bout", investigator=mad, alone=alone, ask=True)
    assert say(game.waiting(mad)[0].step.question(game.table).choices[-1].label, "en") == label
