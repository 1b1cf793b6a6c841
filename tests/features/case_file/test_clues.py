"""What players get of a page, and what they never do."""

from random import Random

import pytest

from app.features.board.finds import Find
from app.features.case_file.holders import clues_by_source, holders
from app.features.delusions.delusion import Delusion
from app.features.handouts.handouts import Handout
from app.formats.lucid.own_copy import own_copy
from app.web.files.shown_pictures import pictures_for
from tests.support.case import VAULT, Case, png
from tests.support.game import refused
from tests.support.party import without_ids

SECRETS = "---\nby: Xyzzy\n---\n# Xyzzy\n\n%%Xyzzy%% <!-- Xyzzy -->\n\n> [!gm] Xyzzy\n> Xyzzy\n\n"
PUBLIC = "Ask [[Xyzzy|her]] or [him](Xyzzy.md). ![[Xyzzy.png]] ![[Xyzzy]]"


def clue(case, title="Boots", text="Full of sand."):
    return case.write(title, text, "clue")


def ask_for(case, clue, **fields):
    act, skill = ("pool_check", "detective") if case.metal else ("skill_check", "listen")
    return case.keeper(act, skill=skill, clue=clue, **fields)


def find_of(case, who):
    return case.seen(who)["finds"][-1]["id"]


@pytest.mark.parametrize("kind", ["clue", "handout"])
@pytest.mark.parametrize("ending", ["", " %% Xyzzy"])
def test_comments_callouts_properties_and_the_names_of_files_stay_on_the_server(case, kind, ending):
    case.bring({f"{kind}s/a.md": SECRETS + PUBLIC + ending, "Xyzzy.png": png()})
    page = case.pages()["Xyzzy"].id
    case.keeper("write_page", page=page, title="Xyzzy", seen_as="Boots")
    if kind == "handout":
        case.keeper("write_page", page=page, title="Boots", text=SECRETS.replace("# Xyzzy", "") + PUBLIC + ending)
    case.keeper(*(["reveal_clue"] if kind == "clue" else ["show_handout"]), **{kind: page})
    everything = str([case.everything(case.ada), own_copy(case.table, case.seat(case.ada), case.ada, Random(0))])
    assert "Ask her or him." in everything
    assert "xyzzy" not in everything.lower()
    assert case.search("xyzzy", case.ada) == []
    assert f"pictures/{next(iter(case.files))}" in everything
    assert pictures_for(case.table, case.seat(case.ada)) == set(case.files)


def test_a_clue_with_a_quote_gives_only_the_quote(case):
    case.keeper("reveal_clue", clue=clue(case, text="Xyzzy\n\n> Wet.\n\nXyzzy\n\n> [!quote] Xyzzy\n> *Sandy.*"))
    assert case.seen(case.ada)["finds"][0]["text"] == "Wet.\n\n*Sandy.*"


def test_a_handout_from_before_is_still_shown_letter_for_letter(case):
    id = case.made("write_handout", title="Wire", text="*STOP*\n# 4 %%5%%")
    case.keeper("show_handout", handout=id)
    case.keeper("write_page", page=id, title="Cable")
    assert "<p>*STOP*\n# 4 %%5%%</p>" in case.slots(case.ada)["board"]
    assert not case.table.get(Handout, id).markdown


def test_a_person_gives_a_name_and_a_face_and_only_to_those_who_meet_them(case):
    case.bring(VAULT)
    before = case.everything(case.ben)
    case.keeper("meet", person=case.pages()["Mrs. Hester Quill"].id, investigators=[case.ada])
    assert case.board(case.ada) == ["The widow"]
    assert not any(word in str(case.everything(case.ada)) for word in ("Hester", "scuttled", "Persuade 60"))
    assert [len(pictures_for(case.table, case.seat(each))) for each in (case.ada, case.ben)] == [1, 0]
    assert case.everything(case.ben) == before


def test_preparing_changes_nothing_that_any_player_has(any_case):
    before = any_case.everything(any_case.ada)
    any_case.bring(VAULT)
    assert any_case.everything(any_case.ada) == before
    assert any_case.search("boathouse", any_case.ada) == any_case.search("boathouse", any_case.open_screen()) == []


@pytest.mark.parametrize("secret", [False, True])
def test_a_roll_gives_its_clue_to_whoever_passes(any_case, secret):
    case = any_case
    rolls = case.roll(case.ada, passes=True) | case.roll(case.ben, passes=False)
    boots = clue(case)
    with case.undone():
        ask_for(case, boots, investigators=[case.ada, case.ben], rolls=rolls, secret=secret)
        assert (case.board(case.ada), case.board(case.ben)) == (["Boots"], [])


@pytest.mark.parametrize(("choice", "rolls"), [("push", {"check": 5}), ("luck_regular", {})])
def test_a_second_chance_finds_it_too(case, choice, rolls):
    who = case.add("Dot", luck=60)
    ask_for(case, clue(case), investigator=who, ask=True)
    case.answer(who, rolls={"check": 30})
    assert case.board(who) == []
    case.answer(who, choice, rolls=rolls)
    assert case.board(who) == ["Boots"]


def test_a_waiting_roll_does_not_say_that_a_clue_hangs_on_it(any_case):
    other = Case(any_case.ruleset)
    for case, at_stake in ((any_case, True), (other, False)):
        boots = clue(case)
        ask_for(case, boots if at_stake else None, investigator=case.ada, ask=True)
    assert without_ids(any_case.everything(any_case.ada)) == without_ids(other.everything(other.ada))


def test_a_clue_thrown_away_while_its_roll_waits_is_simply_not_found(any_case):
    case, boots = any_case, clue(any_case)
    ask_for(case, boots, investigator=case.ada, ask=True)
    case.keeper("remove_page", page=boots)
    case.answer(case.ada, rolls=case.roll(case.ada, passes=True))
    assert case.board(case.ada) == []


def test_a_player_cannot_roll_for_a_clue_of_their_own_choosing(any_case):
    case = any_case
    act, skill = ("pool_check", "detective") if case.metal else ("skill_check", "listen")
    real, unreal = (
        case.answer_to(case.ada, act, investigator=case.ada, skill=skill, clue=e) for e in (clue(case), "x")
    )
    assert real == unreal
    assert real[0] == "forbidden"


def test_a_clue_is_shared_with_ones_own_group_until_the_party_meets(case):
    boots = clue(case)
    case.split([case.ada, case.ben], [case.cy])
    case.keeper("reveal_clue", clue=boots, investigators=[case.ada])
    case.player(case.ada, "share_find", investigator=case.ada, find=find_of(case, case.ada))
    assert [case.board(each) for each in (case.ada, case.ben, case.cy)] == [["Boots"], ["Boots"], []]
    with refused("already_shared"):
        case.player(case.ada, "share_find", investigator=case.ada, find=find_of(case, case.ada))
    case.split()
    case.keeper("reveal_clue", clue=boots, investigators=[case.cy])
    assert case.board(case.cy) == ["Boots"]
    assert holders(case.table)[boots] == (("Ada", "Cy"), True)


def test_what_was_shared_outlasts_its_finder_but_not_its_page(case):
    boots = clue(case)
    case.keeper("reveal_clue", clue=boots, investigators=[case.ada])
    case.player(case.ada, "share_find", investigator=case.ada, find=find_of(case, case.ada))
    case.keeper("remove_investigator", investigator=case.ada)
    case.keeper("write_page", page=boots, title="Waders")
    assert case.board(case.ben) == ["Waders"]
    with case.undone():
        case.keeper("remove_page", page=boots)
        assert case.board(case.ben) == case.table.all(Find) == []


def test_the_board_is_by_evening_with_notes_that_nobody_else_sees(case):
    for title in ("Boots", "Oar"):
        case.keeper("start_evening")
        case.keeper("reveal_clue", clue=clue(case, title))
        case.keeper("end_evening")
    case.player(case.ada, "jot", card=find_of(case, case.ada), text="Plugh")
    assert [getattr(each.value, "title", each.value) for each in case.screen(case.ada)["board"]] == [
        2,
        "Oar",
        1,
        "Boots",
    ]
    assert case.search("plugh", case.ada) == [("clue", "Oar")]
    assert "Plugh" not in str([case.everything(case.ben), case.view(), case.slots(), case.search("plugh")])
    with refused("not_found"):
        case.player(case.ben, "jot", card=find_of(case, case.ada), text="Mine")


def test_a_clue_belongs_to_the_scenes_and_people_that_link_to_it(case):
    case.bring(VAULT)
    person = case.pages()["Mrs. Hester Quill"].id
    case.write("Oar", kind="clue", linked_from=person)
    case.write("Stray", kind="clue")
    groups = [
        (source and source.title, [each.title for each in clues]) for source, clues in clues_by_source(case.table)
    ]
    assert groups == [("The Boathouse", ["Wet boots"]), ("Mrs. Hester Quill", ["Oar"]), (None, ["Stray"])]


@pytest.mark.parametrize(("kind", "act"), [("clue", "reveal_clue"), ("person", "meet")])
def test_a_forged_one_is_the_twin_of_a_true_one_even_once_shared(any_case, kind, act):
    true, false = any_case, Case(any_case.ruleset)
    for case in (true, false):
        page = {kind: case.write("Boots", "Full of sand.", kind)}
        case.keeper(act, investigator=case.ada, **page) if case is true else case.lie(case.ada, kind, **page)
        case.player(case.ada, "share_find", investigator=case.ada, find=find_of(case, case.ada))
        case.player(case.ada, "jot", card=find_of(case, case.ada), text="Odd")
    assert without_ids(true.everything(true.ada)) == without_ids(false.everything(false.ada))
    assert (true.board(true.ben), false.board(false.ben)) == (["Boots"], [])
    with refused("forged"):
        false.keeper(act, **page)
    false.keeper("lift_delusion", delusion=false.table.the(Delusion).id, reveal=True)
    assert false.board(false.ada) == []


def test_their_own_version_of_a_clue_reads_otherwise_whoever_shares_it(case):
    true, false = clue(case), clue(case, "Boots", "Full of blood.")
    case.lie(case.ada, "clue", clue=false, instead_of=true)
    case.keeper("reveal_clue", clue=true, investigators=[case.ada])
    case.player(case.ada, "share_find", investigator=case.ada, find=find_of(case, case.ada))
    for who, read, unread in ((case.ada, "blood", "of sand"), (case.ben, "of sand", "of blood")):
        assert read in case.slots(who)["board"]
        assert unread not in str(case.everything(who))
    assert "shares something that lies to them" in case.journal()


def test_an_heir_takes_up_the_clues_of_the_dead_but_not_their_acquaintances(case):
    case.keeper("reveal_clue", clue=clue(case), investigators=[case.ada])
    case.keeper("meet", person=case.write("Hester", kind="person"), investigators=[case.ada])
    case.bury(case.ada, heir=case.ben)
    assert case.board(case.ben) == ["Boots"]
