"""What a page says, and where it says it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from app.words import Phrase

# What a piece of text is to its label. A table says so by its heads, and running text by words such as “max”.
Role = Literal[
    "value", "current", "total", "percent", "most", "base", "half", "fifth", "roll",
    "damage", "skill", "range", "shots", "ammunition", "malfunction", "note",
]  # fmt: skip
# `open` comes before any heading, and `prose` after one that announces no list.
Section = Literal["open", "attacks", "skills", "languages", "prose"]
LISTS: dict[str, Section] = {"attacks": "attacks", "skills": "skills", "languages": "languages"}


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    start: int
    end: int

    def __bool__(self) -> bool:
        return bool(self.text)

    def part(self, start: int, end: int | None = None) -> "Piece":
        text = self.text[start:end]
        return Piece(text, self.start + start, self.start + start + len(text))

    def found(self, match: re.Match[str], group: int | str = 0) -> "Piece":
        return self.part(*match.span(group))

    def strip(self, letters: str = " |\n") -> "Piece":
        return self.part(len(self.text) - len(self.text.lstrip(letters)), len(self.text.rstrip(letters)))


NO_TEXT = Piece("", 0, 0)

Roles = Mapping[Role, Piece]


@dataclass(frozen=True, slots=True)
class Statement:
    # A kind of label, `entry` for a skill or an attack, or `unknown`.
    kind: str
    label: Piece
    # One for everybody, or one for each person of a table.
    values: tuple[Roles, ...]
    # Their names, where the table gives them.
    people: tuple[str, ...] = ()
    # Of an entry, where its table or its list says what it is.
    section: Section | None = None
    is_running_text: bool = False
    doubt: Phrase | None = None


def stating(kind: str, label: Piece, *values: Piece, role: Role = "value") -> Statement:
    return Statement(kind, label, tuple({role: value} for value in values))
