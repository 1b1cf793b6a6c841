"""Imagined horrors, false faces, handouts that change, and lies that change nothing."""

import pytest
from pydantic import ValidationError

from app.features.notices.notices import Notice
from tests.support.game import refused
from tests.support.party import Party

NOTHING = "changes nothing on Ada’s phone"


@pytest.fixture
def game():
    return Party()


def test_an_imagined_horror_costs_real_sanity_and_its_reveal_strikes_no_line(game):
    lie = game.lie(game.ada, "horror", loss="0/1D4", source="A grey child", rolls={"check": 90, "loss": 2}).made.id
    assert game.sheet(game.ada).sanity == 58
    assert "grey child" not in repr(game.everything(game.ada))
    game.keeper("lift_delusion", delusion=lie, reveal=True)
    assert "The fear was real." in game.journal(game.ada)
    assert game.sheet(game.ada).sanity == 58
    assert not any(line["mark"] for line in game.view(game.ada)["journal"])


@pytest.mark.parametrize(
    ("kind", "fields", "wrong"),
    [("whisper", {"text": "Cold.", "amount": 3}, "amount"), ("wound", {}, "amount"), ("horror", {"los": "1/2"}, "los")],
)
def test_a_field_that_the_true_act_would_refuse_is_refused(game, kind, fields, wrong):
    with pytest.raises(ValidationError) as caught:
        game.lie(game.ada, kind, **fields)
    assert (wrong,) in [each["loc"] for each in caught.value.errors()]


def test_a_false_blow_can_be_a_cue(game):
    scene = game.made("write_scene", title="The cellar")
    cue = game.made("write_cue", scene=scene, act="plant_delusion", fields={"kind": "wound", "amount": "3"})
    game.keeper("fire_cue", cue=cue, investigator=game.ada, force=True)
    assert game.seen(game.ada)["hit_points"]["current"] == 8


def test_a_face_is_on_one_screen_from_then_on_even_in_a_refusal(game):
    lie = game.lie(game.ada, "face", who=game.ben, name="A ghoul").made.id
    game.player(game.ben, "pass_note", investigator=game.ben, to=game.ada, text="It is me.")
    assert "A note from A ghoul" in game.journal(game.ada)
    assert "ghoul" not in repr([game.everything(game.ben), game.everything(game.cy)])
    game.split([game.ben])
    assert game.answer_to(game.ada, "pass_note", investigator=game.ada, to=game.ben, text="Go.")[1].startswith(
        "A ghoul"
    )
    assert "It was Ben." in game.journal(game.ada, of=game.keeper("lift_delusion", delusion=lie, reveal=True))
    assert game.seen(game.ben, by=game.ada)["name"] == "Ben"


def test_it_signs_what_its_wearer_puts_on_the_board(game):
    game.lie(game.ada, "face", who=game.ben, name="A ghoul")
    game.player(game.ben, "write_clue", investigator=game.ben, text="The key is warm.")
    assert "A ghoul" in game.slots(game.ada)["board"]
    assert "Ben" not in game.slots(game.ada)["board"]


@pytest.mark.parametrize("name", ["begun", "names"])
def test_a_name_that_is_also_one_of_lucids_own_words_takes_a_face_like_any_other(game, name):
    game.keeper("edit_sheet", investigator=game.ben, name=name)
    game.lie(game.ada, "face", who=game.ben, name="A ghoul")
    assert game.journal(game.ada, of=game.keeper("start_fight")) == "A fight begins | Ada | A ghoul | Cy"


def test_nobody_is_given_their_own_face_nor_two_creatures_one_name(game):
    with refused("invalid"):
        game.lie(game.ada, "face", who=game.ada, name="A ghoul")
    game.ambush()
    with refused("invalid"):
        game.keeper("change_face", who=game.ambush(name="Rat"), name="Ghoul")


def test_a_handout_changes_once_it_has_been_put_away(game):
    letter = game.handout()
    game.keeper("show_own_version", handout=letter, victim=game.ada, text="Flee.", later=True, force=True)
    assert "Flee" not in repr(game.everything(game.ada))
    game.player(game.ada, "dismiss_notice", notice=game.table.owned(Notice, game.ada)[0].id)
    assert game.seen(game.ada)["handouts"][0]["text"] == "Flee."


def test_the_keeper_is_told_of_a_lie_that_changes_nothing(game):
    same = game.handout(), game.handout()
    for kind, fields in (
        ("number", {"track": "hit_points", "by": 3}),
        ("face", {"who": game.ben, "name": "Ben"}),
        ("creature", {"species": game.species()}),
        ("handout", {"handout": same[0], "instead_of": same[1]}),
    ):
        assert NOTHING in game.journal(of=game.lie(game.ada, kind, **fields))


def test_but_not_of_one_that_shows_or_is_only_said(game):
    for kind, fields in (
        ("number", {"track": "hit_points", "by": -3}),
        ("face", {"who": game.ben, "name": "A ghoul"}),
        ("spoken", {"text": "She is at the door."}),
        ("handout", {"handout": game.handout("Flee"), "instead_of": game.handout()}),
    ):
        assert NOTHING not in game.journal(of=game.lie(game.ada, kind, **fields))


def test_a_player_who_runs_two_sees_an_imagined_item_change_hands(game):
    game.keeper("seat_investigator", seat=game.seat(game.ada).id, investigator=game.cy)
    game.lie(game.ada, "number", track="sanity", by=-3)
    lie = game.lie(game.ada, "possession", name="A key").made.id
    game.player(game.ada, "give", investigator=game.ada, to=game.cy, item=game.seen(game.ada)["belongings"][0]["id"])
    assert (game.names(game.ada, "belongings"), game.names(game.cy, "belongings")) == ([], ["A key"])
    assert "A key" in game.slots(game.cy)["belongings"]
    game.keeper("lift_delusion", delusion=lie)
    assert not game.names(game.cy, "belongings")
