"""The screen that everyone sees."""

from io import BytesIO

import pytest
from PIL import Image

from app.engine.journal import EVERYONE
from tests.support.api import Keeper, Seat
from tests.support.game import refused
from tests.support.party import Party, without_ids
from tests.support.rulesets import EDITIONS
from tests.web.visits import every_page


@pytest.fixture
def screen(game):
    return game.open_screen()


def test_it_can_send_no_command(game, screen):
    for name in game.table.ruleset.commands:
        with refused("forbidden"):
            game.send(screen, name)


def test_it_shows_the_party_the_order_open_rolls_and_the_handout(any_game):
    game, screen = any_game, any_game.open_screen()
    game.ambush()
    game.player(game.ada, "roll_dice", dice="3D6")
    game.keeper("put_on_screen", handout=game.handout())
    shown = game.slots(screen)
    for slot, part in {"party": "Cy", "order": "Ghoul", "journal": "3D6", "stage": "The text of Letter."}.items():
        assert part in shown[slot]


def test_no_secret_changes_it(any_game):
    game, screen, ada = any_game, any_game.open_screen(), any_game.ada
    before = game.slots(screen), game.view(screen)
    game.keeper("whisper", investigators=[ada, game.ben, game.cy], text="Cold.")
    game.horror(secret=True)
    game.player(ada, "roll_dice", dice="1D6", secret=True)
    game.player(ada, "reality_check", investigator=ada)
    game.player(ada, "give", investigator=ada, to=game.ben, item=game.item(ada))
    game.handout(to=[ada, game.ben, game.cy])
    game.lie(ada, "number", track=game.track, by=5)
    game.keeper("bring_creatures", species=game.species())
    game.keeper("play_scene", scene=game.made("write_scene", title="The twist"))
    assert (game.slots(screen), game.view(screen)) == before


def test_a_horror_shows_as_it_does_to_a_bystander(any_game):
    game = any_game
    game.open_screen()
    met = game.keeper("show_creature", species=game.species(), investigator=game.ada)
    assert game.journal(EVERYONE, of=met) == game.journal(game.ben, of=met) != game.journal(of=met)


def test_what_someone_missed_leaves_it_when_they_are_back(game, screen):
    game.keeper("set_away", investigator=game.ben)
    game.player(game.ada, "roll_dice", dice="3D6")
    assert "3D6" in game.slots(screen)["journal"]
    game.keeper("set_away", investigator=game.ben, away=False)
    assert "3D6" not in str([game.slots(screen), game.view(screen)])


def test_a_handout_stays_until_the_keeper_replaces_it_clears_it_or_throws_it_away(game, screen):
    first, second = game.handout("First"), game.handout("Second")
    game.keeper("put_on_screen", handout=first)
    with game.undone():
        game.keeper("put_on_screen", handout=second)
        assert "Second" in game.slots(screen)["stage"]
    for act, fields in (("put_on_screen", {}), ("remove_handout", {"handout": first})):
        with game.undone():
            game.keeper(act, **fields)
            assert game.slots(screen)["stage"] == ""
    assert "First" in game.slots(screen)["stage"]


def test_the_keeper_is_warned_before_it_gives_a_forgery_away(game, screen):
    come, flee = game.handout("Come"), game.handout("Flee")
    game.lie(game.ada, "handout", handout=flee, instead_of=come)
    game.keeper("show_handout", handout=come)
    for handout in (come, flee):
        with refused("forged"):
            game.keeper("put_on_screen", handout=handout)


def with_a_number(ruleset, track, by, forged):
    game = Party(ruleset)
    screen, ada = game.open_screen(), game.ada
    game.keeper("start_fight", fighters=[ada])
    game.lie(ada, "number", track=track, by=by) if forged else game.keeper(
        "adjust", investigator=ada, track=track, by=by
    )
    game.player(ada, "skill_check", investigator=ada, skill="listen", rolls={"check": 45})
    return without_ids([game.slots(screen), game.view(screen)])


@pytest.mark.parametrize(("track", "by"), [("listen", 40), ("hit_points", -9), ("sanity", -30)])
@pytest.mark.parametrize("ruleset", EDITIONS)
def test_it_does_not_show_a_player_that_their_number_is_false(ruleset, track, by):
    assert with_a_number(ruleset, track, by, forged=True) == with_a_number(ruleset, track, by, forged=False)


@pytest.fixture
def room(any_server):
    keeper = Keeper(any_server)
    return keeper, keeper.player("Ada"), Seat(any_server, keeper.campaign, keeper.do("open_screen")["token"])


def test_none_of_its_pages_holds_a_secret(room):
    keeper, ada, tv = room
    keeper.do("whisper", investigator=ada.investigator, text="Xyzzy")
    keeper.do("add_belonging", investigator=ada.investigator, name="Xyzzy")
    browser = tv.browser()
    pages = every_page(browser, [ada.investigator])
    more = [browser.get(path).text for path in ("chronicle", "chronicle.md", "export", "?eyes=1")]
    assert "Ada" in pages["./"]
    assert "Xyzzy" not in str([pages, more, tv.view(), tv.api.get(f"{tv.path}/export").text])


def test_a_new_link_closes_the_old_one(room):
    keeper, _ada, tv = room
    keeper.do("open_screen")
    assert tv.api.get(tv.path).status_code == 404


def test_its_journal_is_exported_and_read_back_from_the_store(room, any_server):
    keeper, ada, _tv = room
    ada.do("roll_dice", dice="3D6")
    file = keeper.api.get(f"{keeper.path}/export").content
    made = keeper.api.post("/api/v1/campaigns/import", content=file).raise_for_status().json()
    # An import is read from the database, as a campaign is after a restart.
    copy = Seat(any_server, made["id"], made["token"])
    token = next(each["token"] for each in copy.view()["seats"] if each["role"] == "screen")
    assert "3D6" in str(Seat(any_server, made["id"], token).view()["journal"])


def test_it_is_served_the_picture_of_the_current_handout_only(room):
    keeper, _ada, tv = room
    file = BytesIO()
    Image.new("RGB", (30, 20), "red").save(file, "PNG")
    picture = keeper.api.post(f"{keeper.path}/pictures", content=file.getvalue()).json()["id"]
    handout = keeper.do("write_handout", title="Map", style="picture", picture=picture)["id"]
    assert tv.browser().get(f"pictures/{picture}").status_code == 404
    keeper.do("put_on_screen", handout=handout)
    assert tv.browser().get(f"pictures/{picture}").status_code == 200
