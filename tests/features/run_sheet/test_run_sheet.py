"""Scenes, and the cues that fire in one click."""

import pytest
from pydantic import ValidationError

from app.engine.characters import Investigator
from app.features.books.library import Tome
from app.refusal import Refusal
from app.rulesets.metal.sheets.skills import SKILLS
from app.rulesets.registry import RULESETS
from tests.support.api import Keeper
from tests.support.game import refused
from tests.support.party import Demo
from tests.support.rulesets import ONE_PER_FAMILY
from tests.web.visits import HTMX, every_page


def scene(game, title="The cellar"):
    return game.made("write_scene", title=title, notes="It is behind the door.")


def cue(game, act, **fields):
    return game.made("write_cue", scene=scene(game), act=act, fields=fields)


def current(game):
    return [each["title"] for each in game.view()["scenes"] if each["current"]]


def test_nothing_of_it_is_on_a_new_dashboard(game):
    slots = game.slots()
    assert (slots["scene"], slots["queue"]) == ("", "")
    assert "Group" not in slots["party"]


def test_scenes_keep_their_order_and_one_is_on_the_dashboard(game):
    one, two, three = (scene(game, title) for title in ("One", "Two", "Three"))
    with game.undone():
        game.keeper("move_scene", scene=three, earlier=True)
        game.keeper("move_scene", scene=one, earlier=True)
        game.keeper("play_scene", scene=one)
        game.keeper("play_scene", scene=two)
        assert [each["title"] for each in game.view()["scenes"]] == ["One", "Three", "Two"]
        assert current(game) == ["Two"]
        assert "3. Two" in game.slots()["scene"]


@pytest.mark.parametrize("how", ["put away", "removed"])
def test_an_undo_out_of_order_leaves_one_current_scene(game, how):
    one, two = scene(game, "One"), scene(game, "Two")
    game.keeper("play_scene", scene=one)
    gone = game.keeper("play_scene") if how == "put away" else game.keeper("remove_scene", scene=one)
    game.keeper("play_scene", scene=two)
    with refused("undo_conflict"):
        game.keeper("undo", action=gone.action.id)
    game.keeper("undo", action=gone.action.id, together=True)
    assert current(game) == ["One"]


def every_cue(game):
    """With what its firing puts in Ada's view."""
    game.keeper("stock_library")
    tome, species = game.table.all(Tome)[0], game.species()
    horror = ("tension_check", {"boxes": "2"}) if game.metal else ("sanity_check", {"loss": "1/1D4", "source": "Eels"})
    return [
        (*horror, game.track),
        ("show_creature", {"species": species}, game.track),
        ("show_handout", {"handout": game.handout()}, "The text of Letter."),
        ("bring_creatures", {"species": species, "count": "2", "fight": "on"}, "Ghoul 2"),
        ("hand_tome", {"tome": tome.id}, tome.title),
        ("whisper", {"text": "Cold."}, "Cold."),
        ("plant_delusion", {"kind": "possession", "name": "A key", "force": True}, "A key"),
    ]


def test_every_cue_is_unseen_until_fired_and_then_undone_exactly(any_game):
    game = any_game
    for act, fields, shown in every_cue(game):
        before = game.everything(game.ada)
        id = cue(game, act, **fields)
        game.keeper("play_scene", scene=game.view()["scenes"][-1]["id"])
        assert (game.everything(game.ada), game.creatures()) == (before, [])
        with game.undone():
            game.keeper("fire_cue", cue=id, investigator=game.ada)
            assert game.view(game.ada) != before["api"]
            assert shown in str(game.view(game.ada))
            assert "already fired" in game.slots()["scene"]


@pytest.mark.parametrize("state", ["split", "empty"])
def test_cues_can_be_written_whatever_the_state_of_the_party(any_game, state):
    game = any_game
    if state == "split":
        game.split([game.ada])
    for who in (game.ada, game.ben, game.cy) if state == "empty" else ():
        game.keeper("remove_investigator", investigator=who)
    assert all(cue(game, act, **fields) for act, fields, _shown in every_cue(game))


def test_a_slip_shows_while_preparing(any_game):
    game, letter = any_game, any_game.handout()
    slips = [
        ("tension_check", {}) if game.metal else ("sanity_check", {"loss": "plenty"}),
        ("sanity_check", {"loss": "1/2"}) if game.metal else ("tension_check", {"boxes": 1}),
        ("undo", {}),
        ("whisper", {}),
        ("whisper", {"text": "Cold.", "investigator": game.ada}),
        ("whisper", {"text": "Cold.", "colour": "red"}),
        ("show_handout", {"handout": "nothing"}),
        ("bring_creatures", {"species": game.species(), "count": 0}),
        ("plant_delusion", {"kind": "handout", "text": "Cold."}),
        ("plant_delusion", {"kind": "whisper", "name": "A key"}),
        ("plant_delusion", {"kind": "number", "track": game.track}),
        ("plant_delusion", {"kind": "handout", "handout": letter, "instead_of": letter}),
    ]
    accepted = []
    for act, fields in slips:
        try:
            accepted.append((cue(game, act, **fields), act, fields))
        except (Refusal, ValidationError):
            continue
    assert accepted == []


def test_a_horror_takes_real_dice_or_asks(game):
    id = cue(game, "sanity_check", loss="0/3")
    game.keeper("fire_cue", cue=id, investigator=game.ada, rolls={"check": 90})
    assert game.seen(game.ada)["sanity"]["current"] == 57
    game.keeper("fire_cue", cue=id, ask=True)
    assert {each.owner for each in game.waiting()} == {game.ada, game.ben, game.cy}


def test_a_private_cue_never_goes_to_everyone_by_oversight(game):
    with refused("nobody"):
        game.keeper("fire_cue", cue=cue(game, "whisper", text="Cold."))


def test_a_book_goes_to_each_who_is_named(game):
    game.keeper("stock_library")
    tome = game.table.all(Tome)[0]
    game.keeper("fire_cue", cue=cue(game, "hand_tome", tome=tome.id), investigators=[game.ada, game.ben])
    assert game.names(game.ben, "books") == [tome.title]


def test_a_delusion_is_still_refused_to_the_sane(game):
    with refused("sane"):
        game.keeper("fire_cue", cue=cue(game, "plant_delusion", kind="whisper", text="Cold."), investigator=game.ada)


def test_a_creature_does_not_draw_the_dead_into_its_fight(game):
    game.kill(game.cy)
    game.keeper("fire_cue", cue=cue(game, "bring_creatures", species=game.species(), fight=True))
    assert game.fighters() == ["Ada", "Ben", "Ghoul"]


def test_a_cue_goes_with_what_it_refers_to(game):
    for act, fields, _shown in every_cue(game)[1:5]:
        cue(game, act, **fields)
        name = next(iter(fields))
        with game.undone():
            game.keeper(f"remove_{name}", **{name: fields[name]})
            assert game.view()["scenes"][-1]["cues"] == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_demo_scenario_plays_from_its_run_sheet(ruleset, language):
    game = Demo(ruleset, language)
    who, kinds = game.table.all(Investigator)[1].id, set()
    assert len(current(game)) == 1
    for each in game.view()["scenes"]:
        game.keeper("play_scene", scene=each["id"])
        for ready in each["cues"]:
            one = {"investigator": who} if ready["kind"] in ("book", "whisper", "delusion") else {}
            assert game.journal(who, of=game.keeper("fire_cue", cue=ready["id"], **one))
            kinds.add(ready["kind"])
        assert game.slots()["scene"].count("already fired") == len(each["cues"])
    assert kinds >= {"whisper", "book", "delusion"}


@pytest.mark.parametrize("ruleset", ONE_PER_FAMILY)
def test_pages_open_with_everything_in_use_and_show_players_no_preparation(any_server, ruleset):
    keeper = Keeper(any_server, ruleset)
    ada, ben, cy, dot = (keeper.player(name) for name in ("Ada", "Ben", "Cy", "Dot"))
    laptop, id = keeper.browser(), keeper.do("write_scene", title="Xyzzy", notes="Xyzzy")["id"]
    form = {"type": "write_cue", "scene": id, "act": "whisper", "fields.text": "Xyzzy"}
    assert laptop.post("commands", data=form, headers=HTMX).status_code == 204
    keeper.do("play_scene", scene=id)
    keeper.do("set_condition", investigator=dot.investigator, condition="dead")
    keeper.do("lay_to_rest", investigator=dot.investigator)
    keeper.do("lend_investigator", investigator=cy.investigator, seat=ben.view()["seat"]["id"])
    keeper.do("split_party", groups=[[ada.investigator]])
    assert "Xyzzy" in laptop.get("dialogs/scene", params={"scene": id}).text
    for name in (
        "menu",
        "attendance",
        "burial",
        "memorial",
        "give",
        "purse",
        "share",
        "shared",
        "shared_screen",
    ):
        assert laptop.get(f"dialogs/{name}", params={"investigator": dot.investigator}).status_code == 200
    assert "Xyzzy" not in str([every_page(ben.browser(), [cy.investigator]), ben.view()])
    assert [each.browser().get("").status_code for each in (cy, dot)] == [200, 200]


def test_a_roll_is_asked_from_a_cue_and_a_misspelt_skill_is_refused_as_it_is_written(any_game):
    game = any_game
    act, skill = ("pool_check", next(iter(SKILLS))) if game.metal else ("skill_check", "Listen")
    with pytest.raises(Refusal):
        cue(game, act, skill="Lisen")
    game.keeper("fire_cue", cue=cue(game, act, skill=skill), investigators=[game.ada], ask=True)
    assert [each["investigator"] for each in game.view()["waiting"]] == [game.ada]


def test_the_sight_of_a_creature_says_what_it_costs(game):
    cue(game, "show_creature", species=game.species())
    game.keeper("play_scene", scene=game.view()["scenes"][0]["id"])
    assert "Ghoul 1/1D4" in game.slots()["scene"]
