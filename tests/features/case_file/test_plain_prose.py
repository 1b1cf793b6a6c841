"""Names, clues and difficulties in a text that has no markup."""

import pytest

from app.features.case_file.buttons import Linked, pieces_of
from app.features.case_file.holders import clues_by_source
from app.features.prose.orders import Prose

PAGES = {
    "Handout 1: The curate's letter": "handout",
    "Aide de jeu n°2 – Le registre": "handout",
    "Dr. Ezra Pike": "person",
    "Hélène": "person",
    "The Chapel": "place",
    "Wet boots": "clue",
    "The Brine Bride": "note",
    "Rewards": "scene",
}


def links(case, text, **fields):
    case.write("Pier", text, "scene", **fields)
    return [(e.label, e.page.title) for e in pieces_of(case.table, case.pages()["Pier"]) if isinstance(e, Linked)]


@pytest.mark.parametrize(
    ("text", "label", "title"),
    [
        ("Give them **Handout 1**.", "Handout 1", "Handout 1: The curate's letter"),
        ("Give them (handout #1).", "handout #1", "Handout 1: The curate's letter"),
        ("She has the curate’s letter.", "the curate’s letter", "Handout 1: The curate's letter"),
        ("Voir l’aide de jeu 2.", "aide de jeu 2", "Aide de jeu n°2 – Le registre"),
        ("It is Ezra Pike's.", "Ezra Pike", "Dr. Ezra Pike"),
        ("Helene attend.", "Helene", "Hélène"),
        ("Go to the Chapel.", "the Chapel", "The Chapel"),
        ("They see wet boots.", "wet boots", "Wet boots"),
        ("The Brine Bride unfolds.", "The Brine Bride", "The Brine Bride"),
        ("Ezra Pike is [[Dr. Ezra Pike|the sexton]].", "the sexton", "Dr. Ezra Pike"),
        ("Handout 12, Handout 1.2, a chapel, Rewards. It is wet. Boots squeak. Hélène.", "Hélène", "Hélène"),
    ],
)
def test_a_page_that_is_named_is_linked(case, text, label, title):
    for each, kind in PAGES.items():
        case.write(each, "A.", kind)
    assert links(case, text) == [(label, title)]


def test_a_name_has_its_button_once_and_the_nearest_page_or_none(case):
    near = case.write("Handout 1", "A.", "handout", folder="One")
    for title, folder in (("Handout 1", "Two"), ("Handout 2", "Two"), ("Handout 2", "Three")):
        case.write(title, "A.", "handout", folder=folder)
    assert len(links(case, "Handout 1, Handout 2, and Handout 1 again.", folder="One")) == 2
    assert [each.order.fields for each in case.buttons(case.pages()["Pier"].id)] == [{"handout": near}]


@pytest.mark.parametrize(
    "text",
    [
        "**Clue:** The bell rings.",
        "Indice\u00a02\u00a0: The bell rings. (MJ : Xyzzy)",
        "### Clues\n- The [[Xyzzy|bell]] rings (Listen). Keeper only: Xyzzy\n  - Xyzzy\n- GM: Xyzzy\n\nAnd:\n\n- Xyzzy",
    ],
)
def test_a_clue_in_a_scene_gets_its_page_when_it_is_first_revealed(any_case, text):
    case = any_case
    scene = case.write("Xyzzy", text, "scene")
    assert [each.label for each in case.buttons(scene)] == ["The bell rings"]
    with case.undone():
        case.press(scene, "The bell rings", investigators=[case.ada])
        assert (case.board(case.ada), case.board(case.ben)) == (["The bell rings"], [])
        assert "Xyzzy" not in str(case.everything(case.ada))
    case.press(scene, "The bell rings", investigators=[case.ada])
    case.press(scene, "The bell rings", investigators=[case.ben])
    assert [(source.id, len(clues)) for source, clues in clues_by_source(case.table)] == [(scene, 1)]


def test_a_long_clue_is_given_whole(case):
    words = "The bell rings at low tide, " * 5 + "and never else."
    scene = case.write("Pier", f"Clue: {words}", "scene")
    case.press(scene, case.buttons(scene)[0].label)
    assert case.seen(case.ada)["finds"][0]["text"] == words


def test_a_clue_that_names_its_page_has_only_that_button(case):
    clue = case.write("Wet boots", "Sandy.", "clue")
    assert [each.order.fields for each in case.buttons(case.write("Pier", "Clue: Wet boots."))] == [{"clue": clue}]


@pytest.mark.parametrize("text", ["A Hard Persuade or Charm roll.", "An Extreme DEX roll."])
def test_every_difficulty_that_is_offered_can_be_sent(any_case, text):
    case = any_case
    page = case.write("Pier", text)
    button = case.buttons(page)[0]
    setting = Prose.of(case.table).difficulty(button.order)
    assert button.order.fields[setting.field] in dict(setting.choices)
    for value, _label in setting.choices:
        with case.undone():
            case.press(page, button.label, investigators=[case.ada], fields={setting.field: str(value)})
