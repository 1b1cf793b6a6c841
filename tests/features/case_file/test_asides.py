"""A keeper's aside never reaches the players."""

import time

import pytest

from app.features.case_file.buttons import Quote, pieces_of
from app.features.pages.asides import suspect_lines
from app.features.pages.told import asides_in, told

LABELS = [
    "*Keeper's note: Xyzzy.*",
    "**Keeper only:** Xyzzy.",
    "**Keeper’s Note**: Xyzzy\nXyzzy.",
    "__KEEPER ONLY__ Xyzzy",
    "Keeper: Xyzzy",
    "GM: Xyzzy",
    "GM note - Xyzzy",
    "[GM] Xyzzy",
    "(For the Keeper) Xyzzy",
    "(Keeper's note: Xyzzy (Xyzzy) Xyzzy)",
    "Note to the Keeper — Xyzzy",
    "*Note du Gardien\u00a0: Xyzzy*",
    "Note\u00a0au\u00a0MJ\u202f: Xyzzy",
    "MJ : Xyzzy",
    "Réservé au Gardien : Xyzzy",
    "Pour le Gardien uniquement. Xyzzy",
]
BLOCKS = [
    "> **Keeper's note:** Xyzzy\n>\n> Xyzzy",
    "- Keeper only: Xyzzy\n  - Xyzzy",
    "1. GM: Xyzzy",
    "Xyzzy (Keeper only).",
    "Xyzzy is dead. (GM)",
    "**Keeper only:**\n\n- Xyzzy\n\nXyzzy\n\n## After",
    "**Keeper's notes**\n\nXyzzy\n\n## After",
    "GM: the truth is this:\n\n1. Xyzzy\n\n## After",
    "## Notes du Gardien\n\nXyzzy\n\n### Xyzzy\n\n> Xyzzy\n\n## After",
    "## Xyzzy (GM only)\n\nXyzzy\n\n# After",
    "| Name | Keeper's notes |\n|--|--|\n| Ada | Xyzzy |",
    "| Name | Plot |\n|--|--|\n| Ada | 4. GM: Xyzzy |\n| Keeper only | Xyzzy |",
]


@pytest.mark.parametrize("aside", [*LABELS, *BLOCKS])
@pytest.mark.parametrize("kind", ["clue", "handout"])
def test_an_aside_stays_on_the_server(case, kind, aside):
    text = f"Dear Martha.\n\n{aside}\n\nYour Thomas."
    case.keeper("reveal_clue" if kind == "clue" else "show_handout", **{kind: case.write("Letter", text, kind)})
    everything = str(case.everything(case.ada))
    assert ("Dear Martha." in everything, "Your Thomas." in everything, "Xyzzy" in everything) == (True, True, False)
    assert "Xyzzy" in str(asides_in("Letter", text))


@pytest.mark.parametrize("aside", LABELS)
@pytest.mark.parametrize("before", ["Wet. ", "Wet.\n", "- Wet. "])
def test_an_aside_may_follow_other_words(before, aside):
    assert told("", before + aside, {}).text.strip() == before.strip()


@pytest.mark.parametrize("joint", [" ", "\n> ", "\n>\n> "])
def test_an_aside_in_a_quote_is_not_read_aloud(case, joint):
    page = case.write("Pier", f"> Wet.{joint}*Keeper's note: Xyzzy*\n\n> GM: Xyzzy", "clue")
    assert [e.text for e in pieces_of(case.table, case.pages()["Pier"]) if isinstance(e, Quote)] == ["Wet."]
    case.keeper("reveal_clue", clue=page)
    assert case.seen(case.ada)["finds"][0]["text"] == "Wet."


def test_words_after_a_bracketed_aside_are_given():
    assert told("", "Wet *(GM: Xyzzy)* and cold.", {}).text.split() == ["Wet", "and", "cold."]


@pytest.mark.parametrize(
    "text",
    [
        "I found the keeper's note: it was wet.",
        "Ask the lighthouse\nkeeper: he knows.",
        "Keeper's log: 3 May.",
        "M. Orrin (keeper)\nKeeper",
        "Le gardien du phare : un ivrogne.",
        "Keeper\\: M. Orrin",
        "| Keeper | Years |\n|--|--|\n| Orrin | 7 |",
    ],
)
def test_a_keeper_in_the_story_is_left_alone(text):
    assert told("", text, {}).text == text


def test_a_page_may_be_titled_like_an_aside():
    assert told("Keeper's notes", "# Keeper's notes\n\nThe lamp failed.", {}).text == "The lamp failed."


def test_a_doubtful_line_is_flagged():
    doubtful = ["**Secret:** she lied.", "The Keeper should know that she lied.", "Le MJ sait."]
    assert suspect_lines("\n".join(["The keeper drinks.", *doubtful])) == doubtful


@pytest.mark.parametrize("unit", ["(", "*", "> ", "(GM: ", "(GM: a) ", "Keeper ", "GM: a\n\n"])
def test_a_page_of_nothing_but_marks_is_read_in_time(unit):
    start = time.process_time()
    asides_in("", unit * (50_000 // len(unit)))
    assert time.process_time() - start < 5
