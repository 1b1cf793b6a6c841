"""The strip in every ruleset: who sees what, moving by hand, and routes from the case file."""

import pytest

from app.engine.seats import Seat
from app.features.chases import dialogs, routes
from app.features.chases.routes import route_on
from app.features.demo.scenario import notes_in
from app.features.pages.markdown import tokens_of
from app.features.pages.pages import Leaf
from app.rulesets.registry import RULESETS
from tests.features.chases.helpers import PLAIN, chase, dialog, faces, ground, put, strips
from tests.features.fights.helpers import foe, order, shown, species
from tests.support.game import Game, refused

SCREEN = Seat(role="screen")


@pytest.fixture(params=RULESETS)
def game(request):
    return Game(request.param)


def ghoul_of(game, make=foe):
    return make(game, **{"move": 7} if game.table.ruleset.key == "seventh" else {})


def begin(game, pursuers, quarries, **fields):
    rolls = {"check": PLAIN} if game.table.ruleset.key == "seventh" else {}
    return game.keeper("start_chase", pursuers=pursuers, quarries=quarries, rolls=rolls, **fields)


def test_the_keeper_drags_anyone_anywhere_and_every_screen_follows(game):
    ada, ben, ghoul = game.add(), game.add("Ben"), ghoul_of(game)
    begin(game, [ghoul], [ada])
    put(game, ghoul, 9)
    assert faces(game) == faces(game, ada) == faces(game, ben) == faces(game, SCREEN) == {2: ["Ada"], 9: ["Ghoul"]}
    with refused("forbidden"):
        game.player(ada, "place_runner", runner=ada, location=50)
    with refused("no_way"):
        game.player(ada, "leave_chase", runner=ada)


def test_players_see_only_the_ground_before_them(game):
    ada, ben, ghoul = game.add(), game.add("Ben"), ghoul_of(game)
    begin(game, [ghoul], [ada, ben], lines="Crowd\nWall")
    before = shown(game, ada)
    game.keeper("add_obstacle", after=30, kind="barrier", name="SECRET")
    assert shown(game, ada) == before
    put(game, ben, 3)
    assert ground(game, ada) == ground(game, SCREEN) == {2: "Crowd"}
    assert ground(game, ben) == {2: "Crowd", 3: "Wall"}
    game.keeper("add_obstacle", after=2, kind="hazard", name="Crowd", note="SECRET")
    assert "SECRET" not in shown(game, ben)


def test_a_split_party_hears_nothing_of_it(game):
    ada, ben, ghoul = game.add(), game.add("Ben"), ghoul_of(game)
    game.keeper("split_party", groups=[[ada], [ben]])
    before = game.screen(ben), game.journal(ben)
    with refused("split"):
        begin(game, [ben], [ada])
    begin(game, [ghoul], [ada])
    put(game, ada, 4)
    assert (strips(game, SCREEN), faces(game, ada)) == ([], {0: ["Ghoul"], 4: ["Ada"]})
    game.keeper("end_chase")
    assert (game.screen(ben), game.journal(ben)) == before


def test_the_others_see_someone_run_from_nothing(game):
    ada, ben = game.add(), game.add("Ben")
    lie = game.keeper("plant_delusion", investigator=ada, kind="creature", species=ghoul_of(game, species), force=True)
    phantom = next(each.id for each in game.table if getattr(each, "figment", None))
    with refused("phantom"):
        begin(game, [phantom], [ada, ben])
    begin(game, [phantom], [ada])
    put(game, phantom, 1)
    assert faces(game, ada) == {1: ["Ghoul"], 2: ["Ada"]}
    assert faces(game, ben) == faces(game, SCREEN) == {2: ["Ada"]}
    assert "Ghoul" not in shown(game, ben)
    game.keeper("lift_delusion", delusion=lie.made.id)
    assert chase(game) is None


def test_it_turns_into_a_fight_and_is_undone_whole(game):
    ada, ghoul = game.add(), ghoul_of(game)
    before = game.state()
    first = begin(game, [ghoul], [ada], lines="Crowd")
    game.keeper("end_chase", fight=True)
    assert (chase(game), sorted(set(order(game)))) == (None, ["Ada", "Ghoul"])
    game.keeper("undo", action=first.action.id, together=True)
    assert game.state() == before


def test_both_sides_are_needed_and_nobody_is_on_both(game):
    ada = game.add()
    with refused("nobody"):
        begin(game, [], [ada])
    with refused("same_side"):
        begin(game, [ada], [ada])


@pytest.mark.parametrize(
    ("text", "route"),
    [
        (
            "- Eggs\n\n## The chase\n\nRun!\n\n1. **Crowd**: Dodge\n   - a note\n2. [[Gate]]\n\nEnd.\n\n- Milk",
            "Crowd: Dodge\nGate",
        ),
        ("# Poursuite\n* Foule\n\n* Mur", "Foule\nMur"),
        (
            "## Obstacles\n\n| # | What | Roll |\n|--|--|--|\n| 1 | Crowd | Dodge |\n| 2 | Gate | |",
            "Crowd; Dodge\nGate",
        ),
        ("##\xa0La\xa0poursuite\n\n1.\xa0Foule\xa0: Esquive", "Foule : Esquive"),
        ("## The purchase\n\n- Rope", ""),
        ("## The chase\n\nNo list.\n\n## Loot\n\n- Rope", ""),
    ],
)
def test_a_route_is_the_list_under_a_heading_about_a_chase(text, route):
    assert route_on(Leaf(title="The docks", text=text)) == route


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_demo_has_a_chase_that_starts_from_its_page(game, language):
    for path, text in notes_in(language).items():
        game.keeper("write_page", title=text.partition("# ")[2].partition("\n")[0] or path, text=text)
    ((route, title),) = dialog(game, "chase")["routes"]
    page = next(each for each in game.table.all(Leaf) if each.title == title)
    offered = dialog(game, "chase", page=page.id)
    assert offered["route"] == route
    begin(game, [offered["others"][0].key], [game.add()], lines=route)
    assert sorted(ground(game)) == [2, 4, 5, 7]
    assert faces(game)[0] in (["Dripping figure"], ["Silhouette ruisselante"], ["The drowned"], ["Les noyés"])


def test_the_dialog_reads_a_page_again_only_once_it_has_changed(game, monkeypatch):
    read = []
    monkeypatch.setattr(dialogs, "characters_on", lambda page: read.append("blocks") or [])
    monkeypatch.setattr(routes, "tokens_of", lambda text: read.append("route") or tokens_of(text))
    game.keeper("write_page", title="The chase", text="- Crowd")
    (page,) = game.table.all(Leaf)
    dialog(game, "chase")
    game.add()
    assert dialog(game, "chase")["routes"] == [("Crowd", "The chase")]
    assert read == ["blocks", "route"]
    game.keeper("write_page", page=page.id, title="The chase", text="- Gate")
    assert dialog(game, "chase")["routes"] == [("Gate", "The chase")]


def test_a_sentence_may_introduce_a_route():
    text = "She runs.\n\nThe chase goes through:\n\n- A crowd\n- A gate\n\nAfterwards:\n\n- Tea"
    assert route_on(Leaf(title="The docks", text=text)).splitlines() == ["A crowd", "A gate"]
