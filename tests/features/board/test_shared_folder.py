"""The party's folder of clues and notes."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.api import Keeper
from tests.support.game import refused
from tests.support.party import Party, without_ids


def write(game, who, text="A trapdoor"):
    return game.player(who, "write_clue", investigator=who, text=text).made.id


def share(game, who):
    return game.answer_to(who, "share_handout", investigator=who, handout_copy=game.seen(who)["handouts"][0]["id"])


def test_everyone_reads_what_anyone_adds(any_game):
    game = any_game
    game.handout(to=[game.ada])
    with game.undone():
        write(game, game.ben)
        share(game, game.ada)
        game.keeper("write_clue", text="The tide turns at six")
        assert game.clues(game.cy) == ["The tide turns at six", "Letter", "A trapdoor"]
        assert share(game, game.ada)[0] == "already_shared"


def test_only_its_author_or_the_keeper_takes_a_page_out(game):
    first, second = write(game, game.ada), write(game, game.ada)
    with refused("forbidden"):
        game.player(game.ben, "remove_clue", clue=first)
    game.player(game.ada, "remove_clue", clue=first)
    game.keeper("remove_clue", clue=second)
    assert game.clues() == []


def test_nobody_signs_for_another_or_shares_what_is_anothers(game):
    game.handout(to=[game.ada])
    for author in (game.ada, None):
        with refused("forbidden"):
            game.player(game.ben, "write_clue", investigator=author, text="Trust me")
    with refused("not_theirs"):
        game.player(
            game.ben, "share_handout", investigator=game.ben, handout_copy=game.seen(game.ada)["handouts"][0]["id"]
        )


def test_a_page_outlasts_its_author_but_not_its_handout(game):
    letter = game.handout(to=[game.ada])
    share(game, game.ada)
    game.keeper("remove_investigator", investigator=game.ada)
    assert game.clues(game.ben) == ["Letter"]
    with game.undone():
        game.keeper("remove_handout", handout=letter)
        assert game.clues(game.ben) == []


def test_a_page_added_apart_waits_for_the_reunion(game):
    game.split([game.ada])
    page = write(game, game.ben)
    assert (game.clues(game.ada), game.clues(game.cy)) == ([], ["A trapdoor"])
    assert game.answer_to(game.ada, "remove_clue", clue=page) == game.answer_to(game.ada, "remove_clue", clue="none")
    game.split()
    game.split([game.ada])
    assert game.clues(game.ada) == ["A trapdoor"]


def test_an_absence_is_no_reunion(game):
    game.split([game.ada])
    write(game, game.ada)
    game.keeper("set_away", investigator=game.ada)
    write(game, game.ben, "A well")
    assert (game.clues(game.ada), game.clues(game.ben)) == (["A trapdoor"], ["A well"])


def test_a_forged_handout_reaches_nobody_and_leaves_with_its_lie(game):
    lie = game.lie(game.ada, "handout", handout=game.handout("Flee")).made.id
    before = game.everything(game.ben)
    share(game, game.ada)
    assert game.everything(game.ben) == before
    assert "hands over what is not there: Flee" in game.slots()["queue"]
    game.keeper("lift_delusion", delusion=lie)
    assert game.clues(game.ada) == []


def test_a_forged_handout_that_has_come_true_is_really_shared(game):
    flee = game.handout("Flee")
    game.lie(game.ada, "handout", handout=flee)
    game.keeper("show_handout", handout=flee, investigator=game.ada, force=True)
    share(game, game.ada)
    assert game.clues(game.ada) == game.clues(game.ben) == ["Flee"]


@pytest.mark.parametrize("sharer", ["ada", "ben"])
def test_each_reads_their_own_version_in_the_folder(game, sharer):
    come = game.handout("Come", to=[game.ada, game.ben])
    game.lie(game.ada, "handout", handout=game.handout("Flee"), instead_of=come)
    share(game, getattr(game, sharer))
    assert "Flee" not in str(game.everything(game.cy))
    assert (game.clues(game.ada), game.clues(game.cy)) == (["Flee"], ["Come"])


def as_the_sharer(kind, apart, seed):
    game = Party(seed=seed)
    screen, ada, seen = game.open_screen(), game.ada, []
    come, flee = game.handout("Come"), game.handout("Flee")
    if apart:
        game.split([game.cy])
    if kind == "own version":
        game.lie(ada, "handout", handout=flee, instead_of=come)
    if kind == "forged":
        game.lie(ada, "handout", handout=flee)
    else:
        game.keeper("show_handout", handout=flee if kind == "true" else come, investigator=ada)
    shown = game.history[-1].id

    def put_the_notices_away():
        for notice in game.view()["notices"]:
            game.keeper("dismiss_notice", notice=notice["id"])

    for act in (
        lambda: share(game, ada),
        put_the_notices_away,
        lambda: write(game, ada),
        lambda: share(game, ada),
        lambda: game.split() and None,
        lambda: game.answer_to(ada, "remove_clue", clue=game.view(ada)["clues"][-1]["id"]),
        lambda: share(game, ada),
    ):
        seen += [act(), game.everything(ada), game.slots(screen)]
    game.keeper("undo", action=shown, together=True)
    return without_ids([*seen, "Flee" in game.clues(ada)])


@pytest.mark.parametrize(("apart", "seed"), [(False, 0), (False, 1), (False, 2), (True, 3)])
def test_sharing_a_lie_looks_like_sharing_the_truth(apart, seed):
    true = as_the_sharer("true", apart, seed)
    assert as_the_sharer("forged", apart, seed) == true
    assert as_the_sharer("own version", apart, seed) == true


def test_a_picture_in_the_folder_is_served_to_its_readers(any_server):
    keeper, file = Keeper(any_server), BytesIO()
    ada, ben = keeper.player("Ada"), keeper.player("Ben")
    Image.new("RGB", (30, 20), "red").save(file, "PNG")
    picture = keeper.api.post(f"{keeper.path}/pictures", content=file.getvalue()).json()["id"]
    handout = keeper.do("write_handout", title="Map", style="picture", picture=picture)["id"]
    keeper.do("show_handout", handout=handout, investigator=ada.investigator)
    assert ben.browser().get(f"pictures/{picture}").status_code == 404
    ada.do("share_handout", investigator=ada.investigator, handout_copy=ada.sheet()["handouts"][0]["id"])
    assert ben.browser().get(f"pictures/{picture}").status_code == 200
