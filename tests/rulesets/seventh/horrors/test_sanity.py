import pytest

from tests.support.game import Game, refused

MYTHOS = {"is_mythos": True}


def meet(game, who, text, fields=None, /, **rolls):
    """By default the roll fails without a fumble, and the mind shuts it out."""
    rolls = {"check": 95, "idea": 100, "bout": 1, **rolls}
    game.keeper("sanity_check", investigator=who, loss=text, rolls=rolls, **fields or {})
    return game.sheet(who)


def lose(game, who, points, fields=None, /, **rolls):
    """After the end of any bout, which would shield them."""
    if game.sheet(who).bout:
        game.keeper("end_bout", investigator=who)
    return meet(game, who, f"0/{points}", fields, **rolls)


@pytest.mark.parametrize(("check", "left"), [(1, 59), (60, 59), (61, 57), (99, 57), (100, 55)])
def test_equal_or_under_loses_the_left_side_and_a_fumble_the_most(game, ada, check, left):
    assert meet(game, ada, "1/1D4+1", check=check, loss=3).sanity == left


@pytest.mark.parametrize(("sanity", "lost"), [(50, 1), (49, 4)])
def test_96_fumbles_under_50_sanity(game, sanity, lost):
    assert meet(game, game.add(sanity=sanity), "0/1D4", check=96, loss=1).sanity == sanity - lost


def test_a_loss_is_never_negative(game, ada):
    assert meet(game, ada, "0/1D4-3", loss=-2).sanity == 60


def test_a_loss_that_the_dice_cannot_give_is_refused(game, ada):
    with refused("impossible_roll"):
        meet(game, ada, "0/1D4", loss=5)


def test_each_of_a_group_has_their_own_dice(game, ada, ben):
    game.keeper("sanity_check", loss="1/1D4", rolls={"check": 90, f"{ben}.check": 10, "loss": 4})
    assert [game.sheet(who).sanity for who in (ada, ben)] == [56, 59]


def test_a_sanity_roll_takes_no_push_or_luck(game, ada):
    game.keeper("sanity_check", loss="0/1", ask=True)
    game.answer(ada, rolls={"check": 61})
    assert game.asked(asks="player") == []


@pytest.mark.parametrize(
    ("option", "loss", "check", "startled"),
    [
        *(("failed_roll", "1/0", 90, True), ("failed_roll", "1/0", 10, False)),
        *(("any_loss", "1/0", 90, False), ("any_loss", "1/0", 10, True)),
    ],
)
def test_an_involuntary_action_follows_a_failure_or_any_loss(option, loss, check, startled):
    game = Game(involuntary_action=option)
    meet(game, game.add(), loss, {"ask": "keeper"}, check=check)
    assert game.asked(asks="keeper") == ["involuntary_action"] * startled


def test_a_named_horror_costs_no_more_in_all_than_its_worst(game, ada):
    names = ("Pale Swimmers", " pale  SWIMMERS", "paleswimmers", "Something else", "", "")
    left = [meet(game, ada, "0/1D3", {"source": name}, loss=2).sanity for name in names]
    assert left == [58, 57, 57, 55, 53, 51]
    assert game.journal().count("used to it") == 2


def test_getting_used_to_it_is_personal(game, ada, ben):
    assert [meet(game, who, "0/3", {"source": "Eels"}).sanity for who in (ada, ben)] == [57, 57]


@pytest.mark.parametrize(("hardening", "mythos", "lost"), [(False, 41, 3), (True, 40, 3), (True, 41, 1)])
def test_hardening_halves_losses_once_mythos_exceeds_sanity(hardening, mythos, lost):
    game = Game(hardening=hardening)
    assert lose(game, game.add(sanity=40, mythos=mythos), 3).sanity == 40 - lost


def test_hardening_begins_after_the_loss_that_brings_it_and_lasts():
    game = Game(hardening=True)
    who = game.add(sanity=40, mythos=39)
    assert lose(game, who, 2).sanity == 38
    game.keeper("adjust", investigator=who, track="sanity", by=12)
    assert lose(game, who, 2).sanity == 49


def test_a_loss_is_halved_and_then_capped():
    game = Game(hardening=True)
    who = game.add(sanity=45, mythos=50)
    assert [meet(game, who, "0/5", {"source": "Eels"}).sanity for _ in range(4)] == [43, 41, 40, 40]


@pytest.mark.parametrize("points", [8, 30])
def test_no_sanity_left_is_permanent_insanity(game, points):
    sheet = lose(game, game.add(sanity=8), points)
    assert (sheet.sanity, sheet.insanity, sheet.bout) == (0, "permanent", None)


@pytest.mark.parametrize(("sanity", "fifth"), [(64, 12), (65, 13), (9, 1), (4, 1)])
def test_a_fifth_in_a_day_is_indefinite_insanity_with_no_int_roll(game, sanity, fifth):
    assert lose(game, game.add(sanity=sanity), fifth - 1).insanity == "none"
    game.lines.clear()
    sheet = lose(game, game.add(sanity=sanity), fifth)
    assert (sheet.insanity, sheet.in_bout) == ("indefinite", True)
    assert "INT" not in game.journal()


def test_the_fifth_is_of_what_was_held_before_the_first_loss(game, ada):
    assert [lose(game, ada, points).insanity for points in (4, 4, 3, 1)] == ["none"] * 3 + ["indefinite"]


@pytest.mark.parametrize(
    ("wait", "insanity"),
    [({"minutes": 1379}, "indefinite"), ({"hours": 23}, "none"), ({"hours": 6, "rest": True}, "none")],
)
def test_the_day_ends_at_a_rest_or_24_hours_after_its_first_loss(game, ada, wait, insanity):
    game.keeper("advance_time", hours=3)
    lose(game, ada, 4)
    game.keeper("advance_time", hours=1)
    lose(game, ada, 4)
    game.keeper("advance_time", **wait)
    assert lose(game, ada, 4).insanity == insanity


@pytest.mark.parametrize(("points", "idea", "insanity"), [(4, 1, "none"), (5, 70, "temporary"), (5, 71, "none")])
def test_five_at_once_and_understood_is_temporary_insanity(game, ada, points, idea, insanity):
    sheet = lose(game, ada, points, idea=idea)
    assert (sheet.insanity, sheet.in_bout) == (insanity, insanity == "temporary")


def test_any_loss_brings_the_insane_a_bout_and_does_not_move_the_end(game, ada):
    lose(game, ada, 5, idea=1, duration=3)
    game.keeper("advance_time", minutes=179)
    assert not lose(game, ada, 0).in_bout
    assert lose(game, ada, 1, duration=10).in_bout
    assert game.sheet(ada).insanity == "temporary"
    game.keeper("advance_time", minutes=1)
    assert game.sheet(ada).insanity == "none"


def test_no_sanity_is_lost_during_a_bout(game, ada):
    lose(game, ada, 12)
    assert meet(game, ada, "9/90").sanity == 48


def test_the_mythos_teaches_five_the_first_time_and_one_on_each_later_entry(game, ada):
    assert lose(game, ada, 5, MYTHOS, idea=1).mythos == 5
    assert lose(game, ada, 1, MYTHOS).mythos == 5
    sheet = lose(game, ada, 6, MYTHOS)
    assert (sheet.insanity, sheet.mythos, sheet.most_sanity) == ("indefinite", 6, 93)
    assert lose(game, ada, 20, MYTHOS).mythos == 6


def test_a_mundane_horror_teaches_nothing_and_leaves_the_first_time_to_come(game, ada):
    assert lose(game, ada, 5, idea=1).mythos == 0
    assert lose(game, ada, 7, MYTHOS).mythos == 5


def test_a_mythos_horror_shut_out_teaches_nothing(game, ada):
    assert lose(game, ada, 5, MYTHOS).mythos == 0


def test_sanity_follows_its_maximum_down_and_that_is_no_loss(game):
    sheet = lose(game, game.add(sanity=9, mythos=90), 1, MYTHOS)
    assert (sheet.sanity, sheet.day.lost, sheet.insanity) == (4, 1, "indefinite")


def test_a_maximum_of_nothing_is_still_the_end(game):
    sheet = lose(game, game.add(sanity=5, mythos=94), 1, MYTHOS)
    assert (sheet.sanity, sheet.insanity, sheet.bout) == (0, "permanent", None)


@pytest.mark.parametrize(("points", "after"), [(5, "none"), (12, "indefinite")])
def test_a_rest_ends_only_temporary_insanity_and_phobias_stay(game, ada, points, after):
    lose(game, ada, points, idea=1, duration=10, bout=9)
    game.keeper("advance_time", hours=1, rest=True)
    assert game.sheet(ada).insanity == after
    assert len(game.screen(ada)["afflictions"]) == 1


def test_insanity_turned_indefinite_no_longer_ends_by_the_clock(game, ada):
    lose(game, ada, 5, idea=1, duration=1)
    lose(game, ada, 7)
    game.keeper("advance_time", days=400)
    assert game.sheet(ada).insanity == "indefinite"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("set_condition", {"condition": "dead"}),
        ("set_condition", {"condition": "unconscious"}),
        ("set_insanity", {"insanity": "permanent"}),
    ],
)
def test_who_cannot_roll_is_refused_alone_and_skipped_in_a_group(game, ada, ben, command, fields):
    game.keeper(command, investigator=ada, **fields)
    with refused("unable"):
        meet(game, ada, "1/1")
    assert "Ada | Left out" in game.journal(of=game.keeper("sanity_check", loss="1/1"))
    assert [game.sheet(who).sanity for who in (ada, ben)] == [60, 59]
    assert meet(game, ada, "1/1", {"force": True}).sanity == 59


def test_every_result_says_why(game, ada):
    meet(game, ada, "0/1D8", loss=7, idea=23, duration=4)
    shock = "lost 7 at once, which is 5 or more"
    for reason in ("95 | against 60", "1D8 gave 7", shock, "23", "against 70", "for 4 hours"):
        assert reason in game.journal()
