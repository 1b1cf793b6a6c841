"""How a file was saved, and what is refused."""

import json
import time

import pytest

from app.features.imports.limits import DEEPEST, LARGEST_FILE, LONGEST_PASTE, MOST_DOCUMENTS, MOST_ENTRIES, MOST_VALUES
from app.formats.reading import read
from app.refusal import Refusal
from tests.formats.imports.files import (
    ENGLISH,
    EXAMPLES,
    FRENCH,
    ROWS,
    actor,
    as_bytes,
    investigator,
    one,
    preview,
    refusal,
    said,
)
from tests.support.api import client

WHOLE = as_bytes(EXAMPLES["actor"])


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b" \r\n", "empty"),
        ("Dear Sir, I waited for 3 hours in size 12 boots.", "not_recognised"),
        ({"name": "left-pad"}, "not_recognised"),
        (b"%PDF-1.7 STR 50 CON 50 SIZ 50", "not_text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00", "not_text"),
        (ENGLISH.encode("utf-16")[:-1], "not_text"),
        (ENGLISH.encode("utf-16-le"), "not_text"),
        ("> " * 100 + ROWS, "too_deep"),
        (WHOLE + b"\n" + WHOLE[:200], "cut_short"),
        (b'{"name": "Ada",}', "not_json"),
        (b'{"name": "Ada", "name": "Eve"}', "not_json"),
        (b'{"age": ' + b"9" * 5000 + b"}", "not_json"),
        (b"[" * 100_000, "too_deep"),
        (b'{"a":' * (DEEPEST + 2) + b"1" + b"}" * (DEEPEST + 2), "too_deep"),
        (b'{"a":[' + b"1," * MOST_VALUES + b"1]}", "too_large"),
        (b"a" * (LONGEST_PASTE + 1), "too_large"),
        (b'{"a": 1}\n' * (MOST_DOCUMENTS + 1), "too_large"),
        (ROWS * (MOST_ENTRIES + 1), "too_large"),
        ([actor()] * (MOST_ENTRIES + 1), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "file",
)
def test_a_refusal_names_its_cause(file, code):
    assert refusal(file).code == code


def test_json_is_known_to_be_cut_short_wherever_it_was_cut():
    assert {refusal(WHOLE[:length]).code for length in range(5, len(WHOLE))} == {"cut_short"}


def test_windows_text_keeps_its_accents():
    assert one(FRENCH.encode("cp1252")) == one(FRENCH)


@pytest.mark.parametrize(("name", "encoding"), [("Ричард", "cp1251"), ("Hélène", "mac_roman"), ("Hélène", "cp1252")])
def test_an_encoding_that_can_only_be_guessed_is_named(name, encoding):
    assert "UTF-8" in said(*preview(f"{name}\n{ROWS}".encode(encoding)).warnings)


@pytest.mark.parametrize("text", [ENGLISH, FRENCH])
@pytest.mark.parametrize("change", [str.upper, str.lower])
def test_letter_case_changes_only_the_case(text, change):
    changed, same = (str(one(each).model_dump()).lower() for each in (change(text), text))
    assert changed == same


def test_what_python_or_a_spreadsheet_makes_of_json():
    file = json.dumps(investigator(numbers={"Luck": 35.0, "Move": float("nan")}, name="\x1b[32mAda\x1b[0m"))
    ada = one(f"```json\n{file}\n```")
    assert (ada.name, ada.luck, ada.move) == ("Ada", 35, None)


@pytest.mark.parametrize(
    "piece", [" ", "(", "[", "<a", "1", "1D6+", "STR ", "HP 1 ", "a ", "a:", "5% ", "- ", "\n", "roll ", "a 5% ", "| "]
)
@pytest.mark.parametrize(
    "shape", ["{piece}" + ROWS, ROWS + "Weapons: Oar 5% {piece}", ROWS + "Spells: {piece}\n" + ROWS]
)
def test_no_text_takes_long(piece, shape):
    """A pattern that took quadratic time would need far longer."""
    text, started = shape.format(piece=piece * (20_000 // len(piece))), time.process_time()
    try:
        read(text.encode())
    except Refusal as refused:
        assert refused.code != "too_large"  # noqa: PT017
    assert time.process_time() - started < 2


def test_the_route_takes_a_large_portrait_and_no_more(any_server):
    with client(any_server) as api:
        file = as_bytes(investigator(person={"Portrait": "iVBORw0K" + "A" * 4_000_000}, numbers={"STR": "lots"}))
        (ada,) = api.post("/api/v1/imports/preview", content=file).raise_for_status().json()["characters"]
        assert (len(ada["portrait"]), ada["left_out"]) == (
            4_000_008,
            ["STR: “lots” could not be read, and was left out."],
        )
        answers = [api.post("/api/v1/imports/preview", content=each) for each in (b"Hello", b" " * (LARGEST_FILE + 1))]
    assert [(each.status_code, each.json()["code"]) for each in answers] == [
        (422, "not_recognised"),
        (413, "too_large"),
    ]
