"""The dead, what they leave, and their players."""

from app.features.books.library import Tome
from app.features.fights.combat import Combat
from tests.support.game import refused


def test_the_living_are_not_buried(game):
    with refused("alive"):
        game.keeper("lay_to_rest", investigator=game.ada)


def test_the_dead_stay_in_the_memorial_and_leave_the_party(any_game):
    game = any_game
    game.bury(game.ada, epitaph="She looked.")
    assert [(each["name"], each["epitaph"]) for each in game.view(game.ben)["memorial"]] == [("Ada", "She looked.")]
    assert game.groups() == [["Ben", "Cy"]]
    assert game.ada not in {line.about for line in game.horror().lines}


def test_the_lost_may_be_mourned_too(game):
    game.keeper("set_insanity", investigator=game.ada, insanity="permanent", force=True)
    game.keeper("lay_to_rest", investigator=game.ada)
    assert [each["dead"] for each in game.view()["memorial"]] == [False]


def test_the_keeper_is_warned_before_a_burial_tells_the_other_group(game):
    game.split([game.ada])
    with refused("split"):
        game.bury(game.ben)


def test_an_heir_gets_all_that_was_really_there_and_only_once(any_game):
    game, ada, ben = any_game, any_game.ada, any_game.ben
    game.keeper("stock_library")
    tome = game.table.all(Tome)[0]
    game.keeper("start_study", investigator=ada, tome=tome.id, force=True)
    game.keeper("add_weapon", investigator=ada, model=next(iter(Combat.of(game.table).models)))
    game.keeper("edit_purse", investigator=ada, cash=12)
    game.handout("Map", to=[ada, ben])
    game.handout("Letter", to=[ada])
    game.item(ada)
    game.lie(ada, "possession", name="A key")
    game.lie(ada, "handout", handout=game.handout("Forgery"))
    with game.undone():
        game.bury(ada, heir=ben)
        game.keeper("lay_to_rest", investigator=ada, heir=ben)
        held = [game.names(ben, part) for part in ("belongings", "handouts", "books")]
        assert held == [["Torch"], ["Map", "Letter"], [tome.title]]
        assert (len(game.seen(ben)["weapons"]), game.seen(ben)["purse"]["cash"]) == (1, "12.00")
        assert game.journal(ben).count("enters the memorial") == 1


def test_debts_die_with_them(game):
    game.keeper("edit_purse", investigator=game.ada, cash=-40)
    game.bury(game.ada, heir=game.ben)
    assert game.seen(game.ben)["purse"]["cash"] == "0.00"


def test_the_dead_inherit_nothing(game):
    with refused("invalid"):
        game.bury(game.ada, heir=game.ada)


def test_someone_brought_back_leaves_the_memorial_and_is_with_the_others(game):
    game.split([game.ada], [game.ben], [game.cy])
    game.bury(game.ada, force=True)
    game.split()
    game.keeper("set_condition", investigator=game.ada, condition="dead", present=False)
    assert (game.view()["memorial"], game.groups()) == ([], [["Ada", "Ben", "Cy"]])


def test_their_player_takes_another_with_no_new_link(game):
    seat = game.seat(game.ada)
    with refused("forbidden"):
        game.player(game.ada, "pick_investigator", investigator=game.cy)
    game.bury(game.ada)
    assert "Who will you be now?" in game.slots(game.ada)["bereavement"]
    game.player(game.ada, "pick_investigator", investigator=game.cy)
    assert (game.seat(game.cy).id, game.seat(game.cy).token) == (seat.id, seat.token)
    assert "Cy" in game.slots(seat)["identity"]
    assert game.slots(seat)["bereavement"] == ""


def test_a_corpse_is_not_offered_as_the_next_one(game):
    game.kill(game.ada)
    game.kill(game.ben)
    assert [each.name for each in game.screen(game.ada)["bereavement"][0].value.free] == ["Cy"]


def test_nobody_picks_from_the_memorial(game):
    game.bury(game.ada)
    with refused("already_taken"):
        game.visitor("phone", "pick_investigator", investigator=game.ada)


def test_a_borrowed_investigator_is_no_replacement(game):
    game.keeper("lend_investigator", investigator=game.ben, seat=game.seat(game.ada).id)
    game.kill(game.ada)
    assert "The story of Ada is over" in game.slots(game.ben)["bereavement"]
    game.player(game.ada, "pick_investigator", investigator=game.cy)


def test_the_buried_hear_nothing_of_a_split_party(game):
    game.bury(game.ada)
    game.split([game.ben])
    assert [game.journal(game.ada, of=game.player(who, "roll_dice", dice="1D6")) for who in (game.ben, game.cy)] == [
        "",
        "",
    ]
    assert game.seen(game.ada, by=game.ben)["visible"] == ["Dead"]
