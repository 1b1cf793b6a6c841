import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from app.rulesets.metal.rolls.calculations import ReadPool
from app.rulesets.metal.rolls.pools import Pool
from tests.support.game import Game, refused


def roll(game, who, faces=None, skill="sailor", **fields):
    return game.player(
        who, "pool_check", investigator=who, skill=skill, rolls={"pool": faces} if faces else {}, **fields
    )


def pool(outcome):
    return outcome.lines[0].fact.pool


@pytest.mark.parametrize(
    ("faces", "risks", "result"),
    [
        ([3, 3], 0, (True, 0, False)),
        ([2, 3], 2, (False, 0, False)),
        ([2, 4, 5], 2, (True, 4, False)),
        ([1, 1, 3], 0, (False, 0, True)),
        ([1, 2], 0, (False, 0, False)),
        ([1, 1, 4], 0, (True, 1, False)),
    ],
)
def test_the_sum_succeeds_evens_and_risks_are_qualities_and_mostly_ones_is_critical(faces, risks, result):
    read = ReadPool(faces=faces, threshold=6, risks=risks).work_out()
    assert (read.success, read.qualities, read.critical_failure) == result


@pytest.mark.parametrize(
    ("fields", "dice"),
    [
        ({}, 3),
        ({"skill": "Marin"}, 3),
        ({"skill": "doctor"}, 1),
        ({"difficulty": 1}, 4),
        ({"risks": 2}, 1),
        ({"using": ["Diver", "diver"]}, 5),
        ({"using": ["Limp"]}, 1),
        ({"using": ["Diver", "Calm"], "difficulty": -3, "risks": 1}, 2),
    ],
)
def test_the_pool_is_skill_and_aspects_and_difficulty_less_risks(game, ada, fields, dice):
    assert len(pool(roll(game, ada, **fields)).faces) == dice


@pytest.mark.parametrize("fields", [{"skill": "mythos"}, {"difficulty": -3}, {"risks": 3}])
def test_with_no_dice_there_is_no_roll(game, ada, fields):
    with refused("no_dice"):
        roll(game, ada, **fields)


@pytest.mark.parametrize("difficulty", [2, -8])
def test_difficulty_runs_from_plus_one_to_minus_seven(game, ada, difficulty):
    with pytest.raises(ValidationError):
        roll(game, ada, difficulty=difficulty)


@pytest.mark.parametrize("faces", [[6, 6], [1, 2, 3, 4], [1, 2, 7], [0, 2, 3]])
def test_real_dice_must_fit_the_pool(game, ada, faces):
    with refused("impossible_roll"):
        roll(game, ada, faces)


@pytest.mark.parametrize(("count", "left"), [(1, 10), (2, 7), (3, 4)])
def test_the_first_aspect_is_free_and_the_others_cost_three(game, ada, count, left):
    roll(game, ada, using=["Diver", "Calm", "Strong"][:count])
    assert game.sheet(ada).effort == left


def test_aspects_are_limited_by_the_sheet_by_number_and_by_effort(game, ada):
    with refused("not_found"):
        roll(game, ada, using=["Winged"])
    with refused("too_many_aspects"):
        roll(game, ada, using=["Diver", "Calm", "Strong", "Local"])
    game.keeper("adjust", investigator=ada, track="effort", by=-7)
    roll(game, ada, using=["Diver", "Calm"])
    with refused("no_effort"):
        roll(game, ada, using=["Diver", "Calm"])


def test_fatigue_buys_effort_now_and_costs_it_at_the_next_scene(game, ada):
    game.player(ada, "buy_effort", investigator=ada)
    assert (game.sheet(ada).effort, game.sheet(ada).fatigue.boxes) == (16, 1)
    game.keeper("restore_effort")
    assert game.sheet(ada).effort == 9
    game.keeper("adjust", investigator=ada, track="fatigue", by=20)
    game.keeper("restore_effort")
    assert game.sheet(ada).effort == 0


def test_the_numbers_of_effort_are_options():
    game = Game("metal", scene_effort=4, aspect_effort=1, fatigue_effort=2)
    who = game.add(aspects={"Diver": 1, "Calm": 1})
    roll(game, who, using=["Diver", "Calm"])
    game.keeper("buy_effort", investigator=who)
    assert game.sheet(who).effort == 5


def test_a_facilite_is_offered_trades_a_quality_and_forfeits_the_risks(game, ada):
    assert not pool(roll(game, ada, [2, 2], risks=1)).success
    eased = pool(game.answer(ada, "ease"))
    assert (eased.success, eased.qualities) == (True, 1)


def test_a_facilite_is_never_automatic(game, ada):
    assert "success" not in game.journal(of=game.keeper("pool_check", skill="sailor", rolls={"pool": [2, 2, 1]}))
    roll(game, ada, [2, 2, 1])
    assert "success" not in game.journal(of=game.answer(ada))


@pytest.mark.parametrize("faces", [[1, 1, 3], [2, 2, 2]])
def test_no_facilite_is_offered_that_cannot_help(game, ada, faces):
    roll(game, ada, faces)
    assert game.asked() == []


@given(st.lists(st.integers(1, 6), min_size=1, max_size=6), st.sampled_from([6, 9, 12, 15]), st.integers(0, 3))
def test_a_miss_is_saved_with_the_fewest_facilites(faces, threshold, risks):
    evens = len([face for face in faces if face in (2, 4, 6)])
    enough = [n for n in range(1, evens + 1) if sum(faces) < threshold <= sum(faces) + 2 * n]
    eased = Pool(tuple(faces), threshold, risks).eased()
    assert (eased and eased.qualities) == (evens - enough[0] if enough else None)


def test_a_player_who_is_asked_chooses_aspects_and_risks(game, ada):
    game.keeper("pool_check", skill="sailor", ask=True)
    rolled = pool(game.answer(ada, "risks_2", using=["Diver"], rolls={"pool": [6, 5, 3]}))
    assert rolled.qualities == 3


@pytest.mark.parametrize("using", [[], ["Diver", "Calm"]])
def test_a_secret_roll_does_not_show_on_the_players_screen(game, ada, using):
    before = game.screen(ada)
    game.keeper("pool_check", skill="sailor", secret=True, ask=True, using=using)
    assert game.screen(ada) == before
