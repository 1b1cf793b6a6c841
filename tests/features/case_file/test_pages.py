"""Writing pages, their Markdown, their links, and finding them."""

import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from app.features.pages.pages import KINDS, Page, digest
from tests.support.case import Case
from tests.support.game import refused


def shown(case, text):
    return BeautifulSoup(case.html(case.write("A page", text)), "html.parser").select_one(".prose")


@pytest.mark.parametrize("kind", KINDS)
def test_writing_stays_out_of_the_journal_and_can_be_undone(case, kind):
    journal, kept = case.journal(), case.write("Rain", "Thin.", kind)
    with case.undone():
        id = case.write("Fog", "Thick.", kind)
        case.keeper("write_page", page=id, title="Mist")
        page = case.table.get(Page, id)
        assert (page.title, page.kind, page.body) == ("Mist", kind, "Thick.")
        case.keeper("pin_page", page=id)
        assert case.journal() == journal
    with case.undone():
        case.keeper("remove_page", page=kept)
        assert case.journal() == journal


def test_scenes_and_handouts_are_pages_and_keep_their_commands(case):
    scene, letter = case.made("write_scene", title="Pier", notes="Fog"), case.write("Letter", "Come.", "handout")
    assert case.kinds() == {"Pier": "scene", "Letter": "handout"}
    case.keeper("write_cue", scene=scene, act="show_handout", fields={"handout": letter})
    assert [each["label"] for each in case.view()["scenes"][0]["cues"]] == ["Letter"]


@pytest.mark.parametrize("before", KINDS)
@pytest.mark.parametrize("after", KINDS)
def test_a_page_changes_its_kind_and_keeps_the_rest(case, before, after):
    id = case.write("Fog", "Thick.", before, folder="Act I")
    case.keeper("write_page", page=id, title="Fog", kind=after)
    assert [(e.kind, e.body, e.folder) for e in case.table.all(Page)] == [(after, "Thick.", "Act I")]


def test_a_page_that_players_hold_changes_its_kind_only_if_overruled(case):
    letter = case.handout(to=[case.ada])
    with refused("page_in_play"):
        case.keeper("write_page", page=letter, title="Letter", kind="note")
    with case.undone():
        case.keeper("write_page", page=letter, title="Letter", kind="note", force=True)
        assert case.board(case.ada) == []


def test_a_form_does_not_overwrite_what_was_written_meanwhile(case):
    id = case.write("Fog", "First.")
    case.keeper("write_page", page=id, title="Fog", text="From the tablet.")
    with refused("page_changed"):
        case.keeper("write_page", page=id, title="Fog", text="From the laptop.", opened_on=digest("First."))


def test_a_name_for_the_players_may_be_typed_among_the_properties(case):
    case.keeper("meet", person=case.write("Hester", "---\nseen_as: The widow\n---\n", "person"))
    assert case.board(case.ada) == ["The widow"]


def test_markdown_with_obsidians_habits(case):
    text = "---\ntags: [a]\n---\n## Tide\n\n| A | B |\n|:-:|---|\n| [[Gone\\|there]] | *2* |\n\n"
    text += "> [!warning] Mind\n> the step %%aside%%"
    page = shown(case, text)
    assert page.h3["data-heading"] == "tide"
    assert [each.text for each in page.select("td")] == ["there", "2"]
    assert "title=Gone" in page.select_one("a.missing")["href"]
    assert page.select_one(".callout").text.split() == ["Mindthe", "step"]
    assert "tags" not in page.text
    assert "style=" not in str(page)


def test_html_stays_text_and_nothing_loads_from_elsewhere(case):
    page = shown(
        case, "<script>a</script> <img src=x> ![map](https://a.test/m.png) [b](javascript:alert(1)) ![[c.png]]"
    )
    assert not page.select("script, img")
    assert "<script>a</script>" in page.text
    assert [each["href"] for each in page.select("a")] == ["https://a.test/m.png"]


def test_a_typed_line_ends_where_it_was_ended_and_a_wrapped_one_runs_on(case):
    wrapped = "The tide comes in over the mud faster than a man can walk and a Spot\nHidden roll sees it."
    page = shown(case, f"Oil\nRope\n\n{wrapped}")
    assert [len(each.select("br")) for each in page.select("p")] == [1, 0]
    assert page.button.text == "Spot Hidden roll"


PIECES = [
    "**",
    "*",
    "[[",
    "]]",
    "Hard Listen",
    " roll",
    "1/1D6",
    "\n",
    "\n\n",
    "> ",
    "- ",
    "`",
    "<b>",
    "|",
    "# ",
    "%%",
    "Eel",
]
PIECES += ["[a](b.md)", "![[a.png]]", "[!note]", "---\n", "&amp;", ">" * 70]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25).map("".join))
def test_any_text_gives_tags_that_close_in_order(text):
    case, opened = Case(), []
    for closes, tag in re.findall(r"<(/?)(\w+)", case.html(case.write("A page", text))):
        if closes:
            assert opened.pop() == tag
        elif tag not in ("br", "hr", "img", "input"):
            opened.append(tag)
    assert opened == []


def test_text_nested_past_any_reason_is_still_shown(case):
    assert "Eels" in shown(case, ">" * 200 + " Eels").text


@pytest.mark.parametrize(
    "link",
    [
        "[[Mrs. Hester Quill]]",
        "[[hester quill|her]]",
        "[[Hester_Quill#Secrets]]",
        "[[NPCs/Hester_Quill.md]]",
        "[[La Veuve Éplorée]]",
        "![[Hester_Quill]]",
        "[her](../NPCs/Hester_Quill.md)",
        "[her](../NPCs/Hester%20Quill.md#secrets)",
        "[her](<../NPCs/Hester Quill.md>)",
    ],
)
def test_every_way_of_linking(case, link):
    hester = "---\naliases:\n  - La veuve eploree\n---\n# Mrs. Hester Quill"
    case.bring({"V/NPCs/Hester_Quill.md": hester, "V/Scenes/Pier.md": link})
    assert case.links("Pier") == ["Mrs. Hester Quill"]
    person, pier = (case.pages()[title].id for title in ("Mrs. Hester Quill", "Pier"))
    assert f"#read?page={person}" in case.html(pier)
    assert f"#read?page={pier}" in case.html(person)


def test_of_two_namesakes_a_link_means_the_nearer_unless_it_gives_a_path(case):
    case.bring(
        {"A/Police.md": "# In A", "B/Police.md": "# In B", "B/Near.md": "[[Police]]", "B/Far.md": "[[A/Police]]"}
    )
    assert (case.links("Near"), case.links("Far")) == (["In B"], ["In A"])


def test_links_follow_a_page_that_is_renamed(case):
    id, _pier = case.write("Hester"), case.write("Pier", "[[Hester|she]] and [[hester#Past]], not [[Hesters]]")
    with case.undone():
        case.keeper("write_page", page=id, title="Mrs. Quill")
        assert case.pages()["Pier"].body == "[[Mrs. Quill|she]] and [[Mrs. Quill#Past]], not [[Hesters]]"


def test_search_finds_anything_by_the_start_of_any_word(case):
    case.write("Le Cœur de l’Été", "Derrière l’horloge. %%Barometer%%")
    case.write("Pier", "An echo of the coeur.")
    case.species("Ghoul")
    case.keeper("add_tome", title="Of Ghouls")
    assert case.search("COEUR") == [("note", "Le Cœur de l’Été"), ("note", "Pier")]
    assert case.search("horl derriere") == case.search("barometer") == [("note", "Le Cœur de l’Été")]
    assert case.search("ghoul") == [("creature", "Ghoul"), ("book", "Of Ghouls")]
    assert case.search("ecouter") == [("skill", "Listen")]
    assert case.search("murmure", language="fr") == [("command", "Murmure")]
    assert case.search("orloge") == case.search("?!") == []


def test_search_follows_an_edit_and_its_undo(case):
    id = case.write("Pier", "Eels")
    with case.undone():
        case.keeper("write_page", page=id, title="Pier", text="Gulls")
        assert (case.search("eels"), case.search("gulls")) == ([], [("note", "Pier")])
    assert case.search("eels") == [("note", "Pier")]
