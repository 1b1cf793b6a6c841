from contextlib import suppress

import pytest

from app.refusal import Refusal
from tests.support.game import refused


def oppose(game, first, second, mine, theirs, **fields):
    rolls = {f"{first}.check": mine, f"{second}.check": theirs}
    return game.keeper("opposed_check", investigator=first, opponent=second, skill="listen", rolls=rolls, **fields)


@pytest.mark.parametrize(
    ("mine", "theirs", "winner"), [(31, 20, "Ben"), (60, 21, "Ada"), (2, 1, "Ben"), (61, 40, "Ben")]
)
def test_the_better_level_wins_then_the_higher_value_and_only_the_winner_ticks(game, ada, ben, mine, theirs, winner):
    assert f"{winner} wins" in game.journal(of=oppose(game, ada, ben, mine, theirs))
    assert [sheet.name for sheet in map(game.sheet, (ada, ben)) if sheet.ticks] == [winner]


def test_a_dead_heat_is_rolled_again(game, ada):
    twin = game.add("Ida", skills={"listen": 60})
    told = game.journal(of=oppose(game, ada, twin, 45, 55))
    assert told.index("dead heat") < told.index("wins")


def test_the_loser_may_spend_luck_but_not_push(game, ada, ben):
    oppose(game, ada, ben, 50, 25, ask=True)
    assert game.choices(ben) == ["accept", "luck"]
    assert "Ben wins" in game.journal(of=game.answer(ben, "luck"))
    assert (game.sheet(ben).luck, game.sheet(ben).ticks, game.sheet(ada).ticks) == (45, (), ())


def test_each_side_is_asked_in_turn(game, ada, ben):
    game.keeper("opposed_check", investigator=ada, opponent=ben, skill="listen", ask=True)
    game.answer(ada, rolls={f"{ada}.check": 100})
    assert "Ben wins" in game.journal(of=game.answer(ben, rolls={"check": 30}))


def test_one_sides_real_dice_are_not_the_others_too(game, ada, ben):
    game.keeper("opposed_check", investigator=ada, opponent=ben, skill="listen", ask=True)
    game.answer(ada, rolls={"check": 50})
    assert game.asked(ben) == ["opposed_roll"]


def test_a_player_does_not_set_the_opponents_dice(game, ada, ben):
    for opponent, key in (({"opponent": ben}, f"{ben}.check"), ({"opponent_value": 90}, "opposing")):
        game.keeper("opposed_check", investigator=ada, skill="listen", ask=True, **opponent)
        with suppress(Refusal):
            game.answer(ada, rolls={key: 100})
        assert "fumble | 100" not in game.journal()


def test_the_dead_are_no_longer_asked_for_their_side(game, ada, ben):
    game.keeper("opposed_check", investigator=ada, opponent=ben, skill="listen", ask=True)
    game.keeper("set_condition", investigator=ada, condition="dead")
    assert game.asked() == []


def test_only_the_keeper_learns_a_strangers_name_and_numbers(game, ada):
    stranger = {"opponent_name": "Verger", "opponent_value": 83, "rolls": {"check": 70, "opposing": 77}}
    game.keeper("opposed_check", investigator=ada, skill="listen", **stranger)
    for secret in ("Verger", "83", "77"):
        assert secret in game.journal()
        assert secret not in game.journal(ada)


def test_an_opposed_roll_takes_two(game, ada):
    with refused("same_side"):
        oppose(game, ada, ada, 10, 10)
    with refused("invalid"):
        game.keeper("opposed_check", investigator=ada, skill="listen")


def test_group_luck_falls_to_the_lowest_who_is_present(game, ada):
    low, lowest = game.add("Low", luck=30), game.add("Lowest", luck=10)
    game.keeper("set_condition", investigator=lowest, condition="dead")
    game.keeper("group_luck", ask=True)
    assert [each.owner for each in game.waiting()] == [low]
    assert "Luck: failure" in game.journal(of=game.answer(low, rolls={"check": 31}))


def test_group_luck_takes_real_dice(game, ada):
    game.add("Low", luck=30)
    assert "Low | Luck: success | 30" in game.journal(of=game.keeper("group_luck", rolls={"check": 30}))
