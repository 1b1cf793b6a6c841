"""Whispers, messages and handouts, and knowing that they were seen."""

from app.engine.play import Play
from app.engine.seats import Sender, seat_for
from app.features.handouts.views import handouts_held
from app.features.notices.notices import KEPT_PER_INVESTIGATOR, Notice
from app.features.pictures.pictures import SPARE_PICTURES, Picture, add_picture
from tests.support.game import refused


def marks(game):
    return {line.name: line.mark for line in game.screen()["journal"][0].value.lines}


def test_a_whisper_reaches_those_chosen_and_nobody_else(game, ada):
    ben, cora = game.add("Ben"), game.add("Cora")
    sent = game.keeper("whisper", investigators=[ada, ben], text="Cold air.")
    assert [who for who in (ada, ben, cora) if game.journal(who, of=sent)] == [ada, ben]


def test_the_keeper_sees_who_has_seen_a_whisper_and_can_still_undo_it(game, ada):
    ben = game.add("Ben")
    before = game.state()
    game.keeper("whisper", investigators=[ada, ben], text="Cold air.")
    game.player(ada, "mark_seen", ids=[each.id for each in game.table.all(Notice)])
    assert marks(game) == {"Ada": "seen", "Ben": "unseen"}
    game.player(ben, "dismiss_notice", notice=game.table.owned(Notice, ben)[0].id)
    assert marks(game) == {"Ada": "seen", "Ben": "seen"}
    game.keeper("undo")
    assert game.state() == before


def test_the_keeper_sees_when_a_request_has_been_seen(game, ada):
    game.keeper("sanity_check", loss="0/1", ask=True)
    assert not game.screen()["queue"][0].value.seen
    game.player(ada, "mark_seen", ids=[game.waiting()[0].id])
    assert game.screen()["queue"][0].value.seen


def test_nobody_puts_away_another_players_notice(game, ada):
    ben = game.add("Ben")
    game.keeper("whisper", investigator=ada, text="Cold air.")
    with refused("forbidden"):
        game.player(ben, "dismiss_notice", notice=game.table.the(Notice).id)


def test_unread_notices_do_not_pile_up_for_ever(game, ada):
    for number in range(KEPT_PER_INVESTIGATOR + 3):
        game.keeper("whisper", investigator=ada, text=str(number))
    assert [each.fact.text for each in game.table.all(Notice)] == [str(n + 3) for n in range(KEPT_PER_INVESTIGATOR)]


def test_a_message_waits_on_the_dashboard_until_the_keeper_puts_it_away(game, ada):
    ben = game.add("Ben")
    sent = game.player(ada, "message_keeper", investigator=ada, text="I pocket the ring.")
    (message,) = game.screen()["queue"]
    assert (message.value.fact.text, game.journal(ben, of=sent)) == ("I pocket the ring.", "")
    game.keeper("dismiss_notice", notice=message.value.id)
    assert game.screen()["queue"] == []


def test_a_handout_is_kept_once_follows_its_edits_and_can_be_taken_back(game, ada):
    letter = game.keeper("write_handout", title="A letter", text="Come.").made.id
    assert handouts_held(game.table, ada) == ()
    for _time in range(2):
        game.keeper("show_handout", handout=letter)
    game.keeper("write_handout", handout=letter, title="A letter", text="Come alone.")
    (copy,) = handouts_held(game.table, ada)
    assert copy.text == "Come alone."
    game.keeper("take_handout", handout_copy=copy.id)
    assert handouts_held(game.table, ada) == ()


def test_a_handout_needs_its_text_or_its_picture(game):
    for fields in ({"style": "letter", "text": " "}, {"style": "picture", "text": "A map"}):
        with refused("invalid"):
            game.keeper("write_handout", title="Blank", **fields)
    with refused("not_found"):
        game.keeper("write_handout", title="Blank", style="picture", picture="elsewhere")


def test_only_pictures_that_no_handout_uses_are_cleared_away(game):
    def upload():
        play = Play(game.table, Sender(seat_for(game.table, "keeper")), game.chance)
        picture = add_picture(play, 1, 1)
        game.table = play.table
        return picture

    used, unused = upload(), upload()
    game.keeper("write_handout", title="Map", style="picture", picture=used.id)
    for _time in range(SPARE_PICTURES + 1):
        upload()
    assert (game.table.find(Picture, used.id), game.table.find(Picture, unused.id)) == (used, None)
