from app.features.notices.notices import KEPT_PER_INVESTIGATOR, Notice
from tests.support.game import Game


def test_a_full_phone_drops_a_whisper_that_was_seen_before_one_that_was_not():
    game = Game()
    ada = game.add()
    for number in range(KEPT_PER_INVESTIGATOR):
        game.keeper("whisper", investigator=ada, text=f"Whisper {number}")
    unseen, seen, *others = game.table.all(Notice)
    game.player(ada, "mark_seen", ids=[seen.id])
    game.keeper("whisper", investigator=ada, text="One too many")
    assert list(game.table.all(Notice))[:-1] == [unseen, *others]
