"""Away tonight, or lent to another player."""

from app.engine.seats import Seat, seat_for
from app.features.fights.order import Fighter
from app.web.languages import say
from tests.support.game import refused


def test_someone_away_is_left_out_of_a_group_horror(any_game):
    game = any_game
    game.keeper("set_away", investigator=game.ben)
    before = game.everything(game.ben)
    assert {line.about for line in game.horror().lines if line.about} == {game.ada, game.cy}
    game.kill(game.cy)
    assert game.everything(game.ben) == before


def test_someone_away_is_left_out_of_group_luck_and_fights(game):
    game.keeper("adjust", investigator=game.ben, track="luck", by=-99)
    game.keeper("start_fight")
    game.keeper("set_away", investigator=game.ben)
    assert game.ben not in {line.about for line in game.keeper("group_luck").lines}
    assert game.fighters() == ["Ada", "Cy"]


def test_with_everyone_away_a_horror_has_nobody(game):
    for who in (game.ada, game.ben, game.cy):
        game.keeper("set_away", investigator=who)
    with refused("nobody"):
        game.horror()


def test_an_absence_is_undone_exactly(game):
    game.keeper("start_fight")
    with game.undone():
        game.keeper("set_away", investigator=game.ben)


def test_someone_back_rejoins_a_party_that_met_again_without_them(game):
    game.split([game.ada], [game.ben], [game.cy])
    game.keeper("set_away", investigator=game.ben)
    game.keeper("join_group", investigator=game.ada, beside=game.cy)
    game.keeper("set_away", investigator=game.ben, away=False)
    assert game.groups() == [["Ada", "Ben", "Cy"]]


def test_someone_who_left_while_apart_is_still_apart(game):
    game.split([game.ben])
    game.keeper("set_away", investigator=game.ben)
    game.keeper("set_away", investigator=game.ben, away=False)
    assert sorted(game.groups()) == [["Ada", "Cy"], ["Ben"]]


def lend(game, who, to):
    game.keeper("lend_investigator", investigator=who, seat=game.seat(to).id)


def test_a_borrower_plays_them_until_the_evening_ends(game):
    home, borrower = game.seat(game.ben), game.seat(game.ada)
    game.keeper("start_evening")
    lend(game, game.ben, game.ada)
    game.player(game.ada, "add_belonging", investigator=game.ben, name="Rope")
    game.keeper("whisper", investigator=game.ben, text="A secret")
    assert "A secret" in str(game.view(game.ada))
    game.keeper("end_evening")
    assert (game.seat(game.ben), game.seat(game.ada)) == (home, borrower)
    assert "A secret" not in str(game.everything(game.ada))


def test_lent_on_they_still_come_home(game):
    home = game.seat(game.ben)
    lend(game, game.ben, game.ada)
    lend(game, game.ben, game.cy)
    game.keeper("lend_investigator", investigator=game.ben)
    assert game.seat(game.ben) == home


def test_only_a_player_can_borrow(game):
    with refused("not_a_player"):
        game.keeper("lend_investigator", investigator=game.ben, seat=seat_for(game.table, "keeper").id)


def test_a_borrower_cannot_make_the_loan_last(game):
    game.visitor("phone", "pick_investigator", investigator=game.ada)
    lend(game, game.ben, game.ada)
    with refused("already_taken"):
        game.visitor("phone", "pick_investigator", investigator=game.ben)


def test_a_lender_is_not_left_free_to_pick_another(game):
    home = game.seat(game.ben)
    lend(game, game.ben, game.ada)
    with refused("forbidden"):
        game.send(game.table.get(type(home), home.id), "pick_investigator", investigator=game.cy)


def test_a_loan_outlives_its_investigator_harmlessly(game):
    home = game.seat(game.ben)
    game.keeper("start_evening")
    lend(game, game.ben, game.ada)
    removal = game.keeper("remove_investigator", investigator=game.ben)
    game.keeper("end_evening")
    game.keeper("undo", action=removal.action.id)
    assert game.seat(game.ben) == home


def test_undoing_an_old_absence_does_not_put_them_twice_in_the_fight(game):
    game.keeper("start_fight")
    left = game.keeper("set_away", investigator=game.ben)
    game.keeper("start_fight", fighters=[game.ben])
    with refused("undo_conflict"):
        game.keeper("undo", action=left.action.id)
    game.keeper("undo", action=left.action.id, together=True)
    assert len(game.table.owned(Fighter, game.ben)) == 1


def test_a_loan_shows_on_the_keepers_card_and_sheet(any_game):
    game = any_game
    lend(game, game.ben, game.ada)
    assert "Lent to the player of Ada" in game.slots()["party"]
    (signs,) = game.screen(shown=game.ben)["signs"]
    assert [each.ended_by for each in signs.value].count("lend_investigator") == 1
    game.keeper("lend_investigator", investigator=game.ben)
    assert "Lent" not in game.slots()["party"]


def test_only_the_two_players_are_told_of_a_loan(game):
    seats = [game.seat(who).id for who in (game.ben, game.ada, game.cy)]
    lend(game, game.ben, game.ada)
    regions = [game.screen(game.table.get(Seat, id))["loans"] for id in seats]
    assert [[say(line, "en") for region in each for line in region.value] for each in regions] == [
        ["Ben is lent to the player of Ada for the evening."],
        ["Ben is lent to you for the evening."],
        [],
    ]


def test_lending_someone_who_is_away_brings_them_back(game):
    game.keeper("set_away", investigator=game.ben)
    lend(game, game.ben, game.ada)
    assert game.groups() == [["Ada", "Ben", "Cy"]]
