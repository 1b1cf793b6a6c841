"""Pressing what a page says, and rolling for its people."""

import pytest

from app.features.case_file.buttons import Linked, Quote, pieces_of
from app.features.fights.creatures import Species
from app.features.pages.pages import Page
from app.rulesets.registry import RULESETS
from tests.support.case import VAULT, Case
from tests.support.game import refused
from tests.support.party import Demo

GHOULS = "## Ghoul\n\nSTR 80 CON 65 SIZ 65 DEX 65 POW 65\nAttacks: Claws 40%, damage 1D6\nSanity Loss: 0/1D6\n"


def hester(case):
    case.bring(VAULT)
    return case.pages()["Mrs. Hester Quill"].id


def test_a_used_button_stays_marked_through_an_edit_and_undo_unmarks_it(any_case):
    case = any_case
    page = case.write("Pier", "First 1/1D4, then 1/1D4 again.")
    with case.undone():
        case.press(page, "1/1D4", investigators=[case.ada], ask=True)
        assert [each.owner for each in case.waiting()] == [case.ada]
        case.keeper("write_page", page=page, title="Pier", text="Fog.\n\nFirst 1/1D4, then 1/1D4 again.")
        assert [each.used for each in case.buttons(page)] == [True, False]


def test_a_button_that_was_edited_away_is_refused(case):
    page = case.write("Pier", "1/1D4")
    (button,) = case.buttons(page)
    case.keeper("write_page", page=page, title="Pier", text="1/1D6")
    with refused("not_found"):
        case.keeper("use_button", page=page, button=button.key)


def test_a_blow_goes_only_to_those_who_are_named(case):
    page = case.write("Pier", "They take 3 damage.")
    with refused("nobody"):
        case.press(page, "3 damage")
    case.press(page, "3 damage", investigators=[case.ben])
    assert [case.sheet(each).hit_points for each in (case.ada, case.ben)] == [11, 8]


def test_emphasis_inside_a_roll_does_not_hide_it(case):
    page = case.write("Pier", "A **Hard _Listen_** roll, `1D6`, and **Sanity loss:** 0/1.")
    assert [each.label for each in case.buttons(page)] == ["Hard Listen roll", "0/1"]


@pytest.mark.parametrize(
    ("text", "finds"),
    [
        ("A Listen roll finds [[Boots]].", "Boots"),
        ("[[Boots]] turn up on a Listen roll.", "Boots"),
        ("A Listen roll hears gulls. [[Boots]] lie there.", ""),
        ("If a Listen roll fails, they trip over [[Boots]].", ""),
        ("A Listen roll finds [[Boots]] or [[Oar]].", ""),
    ],
)
def test_a_roll_finds_the_one_clue_of_its_sentence(case, text, finds):
    case.write("Boots", kind="clue")
    case.write("Oar", kind="clue")
    assert [each.finds for each in case.buttons(case.write("Pier", text)) if each.kind == "roll"] == [finds]


def test_links_show_meet_reveal_and_hand_over_and_each_can_be_a_cue(any_case):
    case, scene = any_case, any_case.made("write_scene", title="Cues")
    for kind in ("handout", "person", "clue", "place", "note"):
        case.write(kind, "Text", kind)
    case.keeper("add_tome", title="Of Eels")
    case.species()
    text = "[[handout]] [[person]] [[person]] [[clue]] [[place]] [[note]] [[Of Eels]] [[Ghoul]]"
    buttons = case.buttons(case.write("Pier", f"{text} A Listen roll, 1/1D4, 2D6, they take 2 damage.\n\n{GHOULS}"))
    acts = ["show_handout", "meet", "reveal_clue", "visit_place", "hand_tome", "bring_creatures"]
    assert [each.order.act for each in buttons[:6]] == acts
    for act, fields in (each.order for each in buttons):
        cue = case.made("write_cue", scene=scene, act=act, fields=dict(fields))
        assert case.keeper("fire_cue", cue=cue, investigators=[case.ada], force=True).lines


def test_a_quote_is_read_to_all_or_to_one_group(case):
    page = case.write("Pier", "> It smells\n> of **tar**. %%Lie.%%\n>\n> > [!secret] Eels\n\n> [!note] Mine")
    (quote,) = (each for each in pieces_of(case.table, case.table.get(Page, page)) if isinstance(each, Quote))
    assert quote.text == "It smells\nof tar."
    screen = case.open_screen()
    case.keeper("read_aloud", page=page, quote=quote.key, investigators=[case.ada])
    assert ["of tar" in str(case.slots(each)) for each in (case.ada, case.ben, screen)] == [True, False, False]
    case.keeper("read_aloud", page=page, quote=quote.key)
    assert all("of tar" in str(case.slots(each)) for each in (case.ben, screen))


def test_a_quote_can_be_put_on_the_stage_alone(case):
    page = case.write("Pier", "> It smells of tar.")
    (quote,) = (each for each in pieces_of(case.table, case.table.get(Page, page)) if isinstance(each, Quote))
    screen = case.open_screen()
    case.keeper("read_aloud", page=page, quote=quote.key, on_screen=True, investigators=[])
    assert "It smells of tar." in case.slots(screen)["stage"]
    assert "of tar" not in str(case.slots(case.ada))


def test_a_stat_block_is_ready_for_a_fight_and_its_dice_are_its_own(any_case):
    case = any_case
    page = case.write("Crypt", f"The roof falls: 2D8.\n\n{GHOULS}\n## Afterwards\n\nThey rest for 1D10 days.", "scene")
    assert [each.label for each in case.buttons(page)] == ["2D8", "0/1D6", "Ghoul", "1D10"]
    with case.undone():
        case.press(page, "Ghoul", fields={"count": 2})
        case.press(page, "Ghoul", fields={"how": "sight"}, investigators=[case.ada], ask=True)
        assert case.fighters() == ["Ada", "Ben", "Cy", "Ghoul 1", "Ghoul 2"]
        assert len(case.table.all(Species)) == len(case.waiting(case.ada)) == 1


def test_the_bestiary_follows_the_page_only_when_the_block_changes(case):
    page = case.write("Crypt", GHOULS)
    case.press(page, "Ghoul", fields={"how": "scene"})
    case.keeper("add_species", species=case.table.the(Species).id, name="Ghoul", armour=3)
    case.press(page, "Ghoul", fields={"how": "scene"})
    assert case.table.the(Species).armour == 3
    case.keeper("write_page", page=page, title="Crypt", text=GHOULS.replace("STR 80", "STR 95"))
    case.press(page, "Ghoul", fields={"how": "scene"})
    assert case.table.the(Species).characteristics["STR"] == "95"


def test_a_person_has_a_card_until_the_scene_changes(any_case):
    case, person = any_case, hester(any_case)
    case.keeper("meet", person=person)
    assert ("Orator 3D" if case.metal else "Persuade 60") in case.slots()["people"]
    with case.undone():
        case.keeper("play_scene", scene=case.pages()["The Boathouse"].id)
        assert case.view()["on_scene"] == []
    assert case.view()["on_scene"] == [person]


def test_a_persons_roll_is_the_keepers_alone(any_case):
    case, person = any_case, hester(any_case)
    talent, rolls = ("orator", {"pool": [6, 6, 6]}) if case.metal else ("Persuade", {"check": 59})
    outcome = case.keeper("roll_for_person", person=person, talent=talent, rolls=rolls)
    assert f"Mrs. Hester Quill · {talent.capitalize()}: success" in case.journal(of=outcome)
    assert case.journal(case.ada, of=outcome) == ""
    with refused("not_found"):
        case.keeper("roll_for_person", person=person, talent="Swim")


def test_an_opposed_roll_tells_the_player_neither_name_nor_number(any_case):
    case, person = any_case, hester(any_case)
    talent, skill = ("orator", "psychologist") if case.metal else ("persuade", "psychology")
    case.keeper("oppose_person", person=person, talent=talent, investigator=case.ada, skill=skill, ask=True)
    case.answer(case.ada, rolls=case.roll(case.ada, passes=True))
    assert "Mrs. Hester Quill" in case.journal()
    assert "Hester" not in str(case.everything(case.ada))


def test_in_the_older_edition_characteristics_meet_on_the_resistance_table():
    case = Case("classic")
    person = hester(case)
    case.keeper("oppose_person", person=person, talent="STR", investigator=case.ada, skill="STR", rolls={"check": 65})
    assert "Resistance roll: success | 65 | 12 on 9" in case.journal()


@pytest.mark.parametrize("has_numbers", [True, False])
def test_a_person_joins_a_fight_as_they_are_and_only_once(any_case, has_numbers):
    case = any_case
    person = hester(case) if has_numbers else case.write("Hester", "No numbers.", "person", seen_as="The widow")
    case.keeper("bring_from_page", page=person, how="scene")
    case.keeper("bring_from_page", page=person)
    assert case.fighters(case.ada) == ["Ada", "Ben", "Cy", "The widow"]
    assert "Hester" not in str(case.everything(case.ada))
    with refused("on_the_scene"):
        case.keeper("bring_from_page", page=person)


def test_a_person_can_arrive_while_somebody_imagines_them(any_case):
    case = any_case
    person = hester(case)
    case.keeper("remove_creature", creature=case.made("bring_from_page", page=person, how="scene"))
    case.lie(case.ada, "creature", species=case.table.all(Species)[-1].id)
    made = case.made("bring_from_page", page=person)
    assert case.sheet(made).figment is None
    assert len(case.fighters(case.ben)) == 4


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_link_of_the_demo_leads_somewhere_and_every_button_works(ruleset, language):
    game, acts = Demo(ruleset, language), set()
    who, pages = game.view()["investigators"][0]["id"], game.table.all(Page)
    assert sorted(each.kind for each in pages).count("clue") == 8
    for page in pages:
        assert not [each.label for each in pieces_of(game.table, page) if isinstance(each, Linked) and each.is_missing]
        for button in Case.buttons(game, page.id):
            outcome = game.keeper("use_button", page=page.id, button=button.key, investigators=[who], ask=True)
            acts.add(button.kind)
            game.keeper("undo", action=outcome.action.id)
    assert acts >= {"roll", "horror", "clue", "person", "place", "handout", "creature", "dice"}
