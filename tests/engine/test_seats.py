import pytest

from app.engine.perform import perform
from app.engine.seats import Sender, seat_for, seat_opened_by, seats_held
from app.features.downtime.moving import NextRound
from tests.support.game import USUAL, refused


def pick(game, browser, who):
    return game.visitor(browser, "pick_investigator", investigator=who).made


def test_an_investigator_is_picked_by_one_player_only(game, ada):
    made = pick(game, "phone", ada)
    assert seat_opened_by(game.table, made.token).investigators == (ada,)
    assert pick(game, "phone", ada) == made
    with refused("already_taken"):
        pick(game, "tablet", ada)


@pytest.mark.parametrize(
    ("type", "fields"), [("add_investigator", {"name": "Cy", "characteristics": USUAL}), ("random_investigator", {})]
)
def test_a_seat_that_a_program_made_for_itself_is_taken(game, type, fields):
    own = game.visitor(None, type, **fields).made.id
    for browser in (None, "phone"):
        with refused("already_taken"):
            pick(game, browser, own)


def test_a_player_may_run_several_from_one_seat(game, ada, ben):
    pick(game, "phone", ada)
    pick(game, "phone", ben)
    own = game.visitor("phone", "add_investigator", name="Cy", characteristics=USUAL).made.id
    assert [seat.investigators for seat in seats_held(game.table, "phone")] == [(ada, ben, own)]


def test_the_keeper_trying_a_seat_does_not_use_it_up(game, ada):
    tried = pick(game, "laptop", ada)
    assert pick(game, "phone", ada).seat == tried.seat


def test_the_invitation_can_do_nothing_but_sit_down(game, ada):
    with refused("forbidden"):
        game.visitor("phone", "roll_dice", dice="1D6")
    with refused("forbidden"):
        game.visitor("phone", "add_investigator", name="Cy", characteristics=USUAL, seat=game.seat(ada).id)


def test_a_new_link_turns_out_whoever_had_the_old_one(game, ada):
    old = pick(game, "phone", ada)
    new = game.keeper("reissue_link", seat=old.seat).made
    assert (seat_opened_by(game.table, old.token), seats_held(game.table, "phone")) == (None, [])
    assert seat_opened_by(game.table, new.token).id == old.seat


def test_a_revoked_seat_is_closed_even_to_the_invitation(game, ada):
    old = pick(game, "phone", ada)
    game.keeper("revoke_link", seat=old.seat)
    assert [seat_opened_by(game.table, token) for token in (old.token, "")] == [None, None]
    with refused("already_taken"):
        pick(game, "phone", ada)


def test_the_keepers_link_is_kept_hashed_and_cannot_be_revoked(game):
    keeper = seat_for(game.table, "keeper").id
    token = game.keeper("reissue_link", seat=keeper).made.token
    assert token not in repr(list(game.table))
    assert seat_opened_by(game.table, token).is_keeper
    with refused("not_a_player"):
        game.keeper("revoke_link", seat=keeper)


def test_an_investigator_handed_over_is_no_longer_the_old_players(game, ada, ben):
    old = pick(game, "phone", ada).token
    game.keeper("seat_investigator", investigator=ada, seat=game.seat(ben).id)
    assert game.seat(ben).investigators == (ben, ada)
    with refused("forbidden"):
        game.send(seat_opened_by(game.table, old), "edit_sheet", investigator=ada, name="Mine")


def test_a_command_that_was_not_read_from_fields_has_its_sender_checked_too(game, ada):
    with refused("forbidden"):
        perform(game.table, Sender(game.seat(ada)), NextRound(), game.chance)
