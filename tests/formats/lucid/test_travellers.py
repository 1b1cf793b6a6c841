"""One investigator, from one campaign to another."""

import json
from random import Random
from typing import ClassVar

import pytest

from app.engine.clock import Minute
from app.engine.models.rewriting import shifted
from app.engine.things import Thing, Visibility
from app.features.books.library import Tome
from app.features.books.study import Study
from app.formats.lucid.own_copy import own_copy
from app.formats.lucid.traveller import packed, write_traveller
from tests.features.delusions.test_twins import TWINS, Evening
from tests.formats.lucid.helpers import arrived, bring, evening, export, moved
from tests.support.api import Keeper, Seat
from tests.support.game import Game
from tests.support.rulesets import ONE_PER_FAMILY
from tests.web.visits import refused


@pytest.fixture(scope="module")
def old(any_server):
    return evening(any_server)


def test_an_investigator_arrives_with_their_things_their_lies_and_their_time_to_go(old, server):
    keeper, ada, _ben = old
    there = Keeper(server)
    there.do("advance_time", days=40)
    made = arrived(bring(there, export(keeper, ada.investigator)))
    player = Seat(server, there.campaign, made["token"], made["id"])
    assert (there.sheet(made["id"])["sanity"]["current"], player.sheet()["sanity"]["current"]) == (55, 64)
    assert [each["name"] for each in player.sheet()["belongings"]] == ["Torch", "A warm key"]
    assert [each["title"] for each in there.view()["handouts"]] == ["A letter"]
    assert player.browser().get(f"pictures/{player.sheet()['handouts'][0]['picture']['id']}").status_code == 200
    there.do("advance_time", hours=2)
    assert (player.sheet()["insanity"], player.sheet()["studies"][0]["percent"]) == ("temporary", 25)
    there.do("advance_time", hours=1)
    assert (player.sheet()["insanity"], player.sheet()["sanity"]["current"]) == ("none", 55)


def test_an_arrival_is_undone_whole(old, any_server):
    there = Keeper(any_server)
    there.do("undo", action=bring(there, export(old[0], old[1].investigator)).json()["action"])
    assert [there.view()[part] for part in ("investigators", "tomes", "spells", "handouts", "journal")] == [[]] * 5


def test_the_keeper_lends_the_librarys_copy_of_a_book_and_a_player_brings_their_own(old, any_server):
    keeper, ada, _ben = old
    there = Keeper(any_server)
    book = there.do("add_tome", title="the tides", contents="HIDDEN lore")["id"]
    there.do("add_spell", name="Wither", effect="HIDDEN effect")
    file = export(ada, ada.investigator).replace(b'"understood":false', b'"understood":true')
    player = there.player("Cy")
    assert bring(player, file).status_code == 200
    assert len(player.view()["seat"]["investigators"]) == 2
    assert "HIDDEN" not in json.dumps(player.view())
    lent = there.sheet(arrived(bring(there, export(keeper, ada.investigator)))["id"])
    assert (lent["books"][0]["id"], lent["spells"][0]["effect"]) == (book, "HIDDEN effect")


def test_a_spell_that_a_player_brings_is_theirs_by_name_beside_its_namesake(any_server):
    keeper = Keeper(any_server)
    ada = keeper.player()
    theirs = keeper.do("add_spell", name="Wither")["id"]
    keeper.do("grant_spell", investigator=ada.investigator, spell="Wither")
    bring(ada, export(ada, ada.investigator)).raise_for_status()
    twin = ada.view()["seat"]["investigators"][1]
    (own,) = (each["id"] for each in ada.sheet(twin)["spells"])
    assert own != theirs
    keeper.do("add_spell", spell=own, name="Wither", effect="It wilts.")
    ada.do("cast_spell", investigator=twin, spell="Wither")
    book = keeper.do("add_tome", title="Weeds", spells=[own])["id"]
    keeper.do("add_tome", tome=book, title="Weeds", spells=["Wither"])
    assert keeper.view()["tomes"][0]["spells"] == [own]
    keeper.do("grant_spell", investigator=twin, spell="Wither", known=False)
    assert [len(ada.sheet(who)["spells"]) for who in (ada.investigator, twin)] == [1, 0]


def test_an_id_written_into_a_file_reaches_nothing_in_the_campaign(old, any_server):
    there = Keeper(any_server)
    hidden = there.do("write_handout", title="Plans", text="HIDDEN")["id"]
    document, player = json.loads(export(old[1], old[1].investigator)), there.player("Cy")
    shown = next(each for each in document["things"] if each["tag"] == "handout")["id"]
    lie = {"tag": "lie.own_version", "handout": hidden, "instead_of": shown, "title": "?"}
    owner = document["things"][0]["id"]
    document["things"].append({"tag": "delusion", "id": "f" * 16, "owner": owner, "state": "active", "lie": lie})
    assert bring(player, json.dumps(document)).status_code == 200
    assert "HIDDEN" not in json.dumps(player.view())


def test_a_players_file_holds_only_what_they_perceive(old):
    ada = old[1]
    file = export(ada, ada.investigator)
    things = {each["tag"]: each for each in json.loads(file)["things"]}
    sheet, book, spell = (things[tag] for tag in ("seventh.investigator", "seventh.tome", "percentile.spell"))
    assert [word for word in (b"SECRET", b"secret", b"delusion", b"Ben") if word in file] == []
    assert (sheet["sanity"], sheet["insanity_kind"], sheet["skills"]) == (64, "temporary", {"listen": 55})
    assert (sheet["insane_until"], sheet["bout"], sheet["day"], sheet["used_to"]) == (None, None, None, {})
    assert (book["title"], book["loss"], book["rating"], book["weeks"], book["spells"]) == ("The Tides", "0", 0, 1, [])
    assert (spell["effect"], spell["magic_points"]) == ("It withers.", "7")


def test_a_player_exports_nobody_else(old):
    keeper, ada, ben = old
    for seat in (ben, keeper.invitation()):
        refused(seat.api.get(f"{keeper.path}/investigators/{ada.investigator}/export"), 403, "forbidden")


@pytest.mark.parametrize("ruleset", ONE_PER_FAMILY)
@pytest.mark.parametrize("kind", TWINS)
def test_a_players_file_is_the_same_for_a_delusion_and_its_true_twin(any_server, ruleset, kind):
    files = []
    for act in TWINS[kind]:
        twin = Evening(any_server, ruleset)
        if ruleset == "seventh":
            # Rolled when they were made.
            twin.true("adjust", track="luck", by=-999)
        act(twin)
        twin.true("add_belonging", name="Rope")
        files.append(export(twin.ada, twin.ada.investigator))
    assert files[0] == files[1]


def test_the_order_of_skills_does_not_tell_which_is_false():
    files = []
    for type, fields in (("adjust", {}), ("plant_delusion", {"kind": "number", "force": True})):
        game = Game()
        ada = game.add()
        game.keeper(type, investigator=ada, track="listen", by=9, **fields)
        game.keeper("adjust", investigator=ada, track="climb", by=9)
        files.append(write_traveller(game.table.ruleset, own_copy(game.table, game.seat(ada), ada, Random(0)), {}))
    assert files[0] == files[1]


class Debt(Thing):
    shelf: ClassVar = "debts"
    travels: ClassVar = True
    visibility: ClassVar = Visibility(owner=("amount", "due"))

    amount: int
    due: Minute
    capped_at: int = 0
    creditor: str = ""


def test_a_new_kind_of_thing_says_what_its_player_knows_and_marks_its_moments():
    game = Game()
    ada = game.add()
    game.keeper("advance_time", minutes=30)
    debt = Debt(id="1", owner=ada, amount=5, due=100, creditor="The cult")
    assert own_copy(game.table.holding(debt), game.seat(ada), ada, Random(0))[1:] == [debt.but(due=70, creditor="")]
    assert shifted(debt, 7) == debt.but(due=107)


@pytest.mark.parametrize("ruleset", ["seventh", "classic"])
def test_an_overruled_study_of_a_spell_that_they_know_travels_with_them(ruleset):
    game = Game(ruleset)
    ada = game.add()
    game.keeper("stock_library")
    tome = next(each for each in game.table.all(Tome) if each.spells)
    game.keeper("grant_spell", investigator=ada, spell=tome.spells[0])
    game.keeper("start_study", investigator=ada, tome=tome.id, aim="spell", spell=tome.spells[0], hours=1, force=True)
    table, arrived = moved(game, packed(game.table, game.sheet(ada)))
    assert len(table.owned(Study, arrived.id)) == 1
