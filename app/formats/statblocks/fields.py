"""Cutting a stat block's text at its labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from app.formats.statblocks.cells import Cell, cells_at
from app.formats.statblocks.labels import CHARACTERISTICS, NUMBERS, PERSONAL, PHRASES, Label, find_labels

# `open` comes before any heading, and `prose` after one that announces no list.
Section = Literal["open", "attacks", "skills", "languages", "prose"]

_LISTS: dict[str, Section] = {"attacks": "attacks", "skills": "skills", "languages": "languages"}
_LOOK_BACK = 40
_COLON = re.compile(r"(?: ?\([^()\n]{0,60}\))? ?[:=] ?")
_LINE_END = re.compile(r"(?: ?\([^()\n]{0,60}\))?[ |]{0,3}$", re.MULTILINE)
_AFTER_A_WORD = re.compile(r"(?<![\w/])(?!(?:none|aucune?) $)[^\W\d]+ $", re.IGNORECASE)
_IN_A_SENTENCE = re.compile(r"(?:(?<![\w/])[^\W\d]+ ){2}$")
_IN_DAMAGE = re.compile(r"(?:\+\s?|1/2 ?|half |demi[ -])$", re.IGNORECASE)
_QUALIFIED = re.compile(r"(?:^|[\n,.|] ?)[^\W\d]+ $")
_ENDS_A_NAME = re.compile(r"(?i)attacks?|languages?|langues?")
_FLAT_HEADINGS = frozenset({"combat", "attacks", "attaques", "skills", "compétences", "languages", "spells"})
# Unlike “Combat rapproché 50 %”.
_STARTS_A_LIST = re.compile(r"(?i) (?!rapproch|(?:[àa]|de|au|and|with|are|in) |[0-9]{1,3} ?%)[\w.]")
_PARAGRAPH = re.compile(r"\n\n|\n#|\n(?=[^\W\d][^\n:,.]{0,30}:)")


@dataclass(slots=True)
class Fields:
    """Under each kind of label, the first thing given."""

    cells: dict[str, list[Cell]] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    sections: list[tuple[Section, str]] = field(default_factory=list)


def true_labels(text: str) -> Iterator[Label]:
    """Those that are not just words in a sentence. Each ends after its colon."""
    for label in find_labels(text):
        before = text[max(0, label.start - _LOOK_BACK) : label.start]
        colon = _COLON.match(text, label.end)
        if label.kind not in CHARACTERISTICS and _announces(label, text, before, bool(colon)):
            yield Label(label.kind, label.start, colon.end() if colon else label.end)


def _announces(label: Label, text: str, before: str, colon: bool) -> bool:
    starts_line = not before.rpartition("\n")[2].strip("#| ")
    if label.kind == "damage_bonus" and _IN_DAMAGE.search(before):
        return False
    if label.kind == "implied" and _AFTER_A_WORD.search(before):
        return False
    if label.kind in NUMBERS or label.kind in PHRASES or label.kind == "age":
        has_value = bool(cells_at(text[label.end : label.end + 150], 0))
        return colon or (has_value and not _IN_A_SENTENCE.search(before))
    word = text[label.start : label.end]
    if colon:
        # Neither “Fighting attacks: …” nor “Law 30%, Language: Latin 40%” is a heading.
        is_qualified = _QUALIFIED.search(before) and (label.kind in PERSONAL or _ENDS_A_NAME.fullmatch(word))
        return not is_qualified and not (label.kind == "languages" and before.rstrip().endswith(","))
    if label.kind not in PERSONAL and starts_line and _LINE_END.match(text, label.end):
        return True
    # A PDF may put a whole block on one line, headings and all.
    if word.lower() not in _FLAT_HEADINGS or not _STARTS_A_LIST.match(text, label.end):
        return False
    return not _AFTER_A_WORD.search(before) or (word[0].isupper() and text[label.end + 1].isupper())


def cut(text: str, columns: int) -> Fields:
    fields, labels = Fields(), list(true_labels(text))
    # In a list, Endurance or Knowledge is a skill like any other.
    lists_start = next((each.start for each in labels if each.kind in _LISTS), len(text))
    labels = [each for each in labels if each.kind != "implied" or each.start < lists_start]
    section: Section = "open"
    fields.sections.append((section, text[: labels[0].start] if labels else text))
    for label, end in zip(labels, [*(each.start for each in labels[1:]), len(text)], strict=False):
        kind, rest = label.kind, text[label.end : end]
        if kind in _LISTS:
            section = _LISTS[kind]
        elif kind in NUMBERS or kind == "age":
            rest = _take_cells(fields, kind, rest, columns)
        elif kind in PHRASES or kind in PERSONAL:
            rest = _take_line(fields, kind, rest)
            section = "prose" if kind in ("armour", "loss") and section != "open" else section
        else:
            fields.texts.setdefault(kind, _PARAGRAPH.split(rest.strip(), maxsplit=1)[0])
            section = "prose"
        fields.sections.append((section, rest))
    return fields


def _take_cells(fields: Fields, kind: str, text: str, columns: int) -> str:
    cells = cells_at(text, 0)
    if not cells:
        return _take_line(fields, kind, text)
    # “HP 2D6 7” gives both the dice and their average.
    if columns == 1 and kind != "damage_bonus" and [cell.kind for cell in cells[:2]] == ["roll", "number"]:
        cells = cells[1:]
    cells = cells[:columns]
    fields.cells.setdefault(kind, cells)
    return text[cells[-1].end :]


def _take_line(fields: Fields, kind: str, text: str) -> str:
    text = text.lstrip(" |\n")
    line, _newline, rest = text.partition("\n")
    # An attack or a skill follows on the same line.
    if "%" in line and kind not in ("armour", "loss"):
        end = next((cell.end for cell in cells_at(line, 0)), 0)
        line, rest = text[:end], text[end:]
    fields.texts.setdefault(kind, line.strip(" |,;"))
    return f"\n{rest}"
