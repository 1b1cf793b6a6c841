from app.features.notices.notices import Notice
from tests.support.party import Party


def stirred(game):
    return sorted(game.sheet(each.owner).name for each in game.table.all(Notice) if each.fact.tag == "stirred")


def test_each_phone_stirs_once_and_nobody_on_paper_or_away():
    game = Party()
    dee, eve = game.add("Dee"), game.add("Eve")
    game.keeper("seat_investigator", seat=game.seat(game.ada).id, investigator=game.ben)
    game.keeper("set_on_paper", investigator=dee)
    game.keeper("set_away", investigator=eve)
    for _twice in range(2):
        game.keeper("stir_phones")
    assert stirred(game) == ["Ada", "Cy"]


def test_a_whisper_true_or_false_stirs_the_others_and_leaves_them_no_line():
    game = Party()
    for send in (
        lambda: game.keeper("whisper", investigator=game.ada, text="Cold.", stir=True),
        lambda: game.lie(game.ada, "whisper", text="Cold.", stir=True),
    ):
        with game.undone():
            assert not game.journal(game.ben, of=send())
            assert stirred(game) == ["Ben", "Cy"]


def test_an_undo_brings_back_no_notice_for_someone_who_is_gone():
    game = Party()
    game.add("Dee")
    arrival = game.history[-1].id
    game.keeper("stir_phones")
    second = game.keeper("stir_phones").action.id
    game.keeper("undo", action=arrival)
    game.keeper("undo", action=second)
    assert stirred(game) == ["Ada", "Ben", "Cy"]
