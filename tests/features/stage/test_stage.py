"""What the keeper holds up, and what stays on the server."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.stage.maps import MOST_MARKERS, Area
from app.web.files.shown_pictures import pictures_for
from tests.support.game import refused
from tests.support.party import Party


@pytest.fixture
def game():
    return Party()


@pytest.fixture
def cellar(game):
    """A map, on Ada's phone."""
    return game.made("put_on_screen", what=game.picture(), as_map=True, phones=[game.ada])


def markers(game, who):
    return [each["name"] for each in game.view(who)["stage"]["markers"]]


def test_a_person_is_shown_as_players_know_them_and_only_where_the_keeper_says(game):
    screen, before = game.open_screen(), game.everything(game.ben)
    person = game.made("write_page", title="Xyzzy", seen_as="A ferryman", kind="person", text="> Wet.\n\nXyzzy")
    with game.undone():
        game.keeper("put_on_screen", what=person, phones=[game.ada])
        for who in (screen, game.ada):
            assert "A ferryman" in game.slots(who)["stage"]
            assert "Xyzzy" not in str([game.slots(who), game.view(who)])
        assert game.everything(game.ben) == before
        assert game.seen(game.ada)["finds"] == []
    game.keeper("put_on_screen", what=person, phones=[game.ada], on_screen=False)
    assert game.view(screen)["stage"] is None


def test_a_note_is_not_staged_and_a_page_that_becomes_one_comes_down(game):
    page = game.made("write_page", title="Boots", kind="clue", text="> Wet.")
    game.keeper("put_on_screen", what=page, phones=[game.ada])
    game.keeper("write_page", page=page, title="Boots", kind="note", text="Xyzzy", force=True)
    assert game.view(game.ada)["stage"] is None
    with refused("not_found"):
        game.keeper("put_on_screen", what=page)


def test_each_phone_shows_its_readers_version_and_the_shared_screen_is_refused(game):
    come, flee = game.handout("Come"), game.handout("Flee")
    game.lie(game.ada, "handout", handout=flee, instead_of=come)
    with refused("forged"):
        game.keeper("put_on_screen", what=come)
    game.keeper("put_on_screen", what=come, on_screen=False, phones=[game.ada, game.ben])
    assert [game.view(who)["stage"]["title"] for who in (game.ada, game.ben)] == ["Flee", "Come"]


def test_a_picture_is_served_only_while_it_is_up(game):
    picture = game.picture()
    game.keeper("put_on_screen", what=picture, phones=[game.ada])
    assert [picture in pictures_for(game.table, game.seat(who)) for who in (game.ada, game.ben)] == [True, False]
    game.keeper("put_on_screen")
    assert picture not in pictures_for(game.table, game.seat(game.ada))


def test_a_map_is_never_served_whole_even_when_it_is_put_up_again_as_a_picture(game, cellar):
    whole = game.view()["maps"][0]["picture"]
    assert game.made("put_on_screen", what=whole, phones=[game.ada]) == cellar
    assert whole not in str([game.everything(game.ada), pictures_for(game.table, game.seat(game.ada))])


def test_a_marker_on_hidden_ground_changes_nothing_for_players(game, cellar):
    game.keeper("reveal_area", map=cellar, points=[[0, 0], [500, 500]])
    game.keeper("place_marker", map=cellar, investigator=game.ben, x=100, y=100)
    before = game.everything(game.ada)
    game.keeper("place_marker", map=cellar, name="Ghoul", x=700, y=100)
    assert game.everything(game.ada) == before
    with game.undone():
        game.keeper("place_marker", map=cellar, name="Ghoul", x=400, y=100)
        assert markers(game, game.ada) == ["Ben", "Ghoul"]
    game.keeper("reveal_area", map=cellar, points=[[50, 50], [150, 150]], hide=True)
    assert markers(game, game.ada) == []


def test_a_marker_wears_the_face_that_its_viewer_sees(game, cellar):
    game.keeper("reveal_area", map=cellar, points=[[0, 0], [1000, 1000]])
    game.keeper("place_marker", map=cellar, investigator=game.ben, x=1000, y=1000)
    game.lie(game.ada, "face", who=game.ben, name="A ghoul")
    assert markers(game, game.ada) == ["A ghoul"]


def test_markers_are_limited_but_can_still_be_moved(game, cellar):
    for number in range(MOST_MARKERS):
        game.keeper("place_marker", map=cellar, name=f"Rat {number}", x=number)
    with refused("too_large"):
        game.keeper("place_marker", map=cellar, name="One more", x=5)
    game.keeper("place_marker", map=cellar, name="Rat 3", x=900)
    game.keeper("place_marker", map=cellar, name="Rat 4")
    assert len(game.view()["maps"][0]["markers"]) == MOST_MARKERS - 1


@given(*[st.integers(0, 999)] * 2)
def test_a_triangle_holds_what_lies_under_its_diagonal(x, y):
    assert x + y == 999 or Area(corners=((0, 0), (1000, 0), (0, 1000))).holds((x, y)) == (x + y < 999)
