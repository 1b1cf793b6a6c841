"""What people type, with its limits."""

import re
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints
from pydantic.json_schema import SkipJsonSchema

T = TypeVar("T")

LONGEST_NAME = 120
LONGEST_PAGE = 100_000
LONGEST_FOLDER = 500

# Postgres refuses NUL, no encoding takes half a surrogate pair, and the rest can only mislead.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def cleaned(text: str) -> str:
    return UNPRINTABLE.sub("", re.sub("\r\n?", "\n", text))


def _printable(text: object) -> object:
    return cleaned(text) if isinstance(text, str) else text


def _not_a_switch(number: object) -> object:
    # Left alone, true would pass for 1.
    return str(number) if isinstance(number, bool) else number


def _one_per_line(names: object) -> object:
    return [line for line in names.splitlines() if line.strip()] if isinstance(names, str) else names


def folder_named(path: str) -> str:
    """`Act I/The harbour`, with nothing that could lead out of it."""
    names = (" ".join(each.split()).strip(" .") for each in re.split(r"[/\\]", path))
    return "/".join(filter(None, names))


def _once_each(ids: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(ids))


_CLEAN = BeforeValidator(_printable)
_ONE_LINE = AfterValidator(lambda text: " ".join(text.split()))
WHOLE = BeforeValidator(_not_a_switch)

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), _CLEAN, _ONE_LINE
]
Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME), _CLEAN, _ONE_LINE]
Paragraph = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000), _CLEAN]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000), _CLEAN]
LongText = Annotated[str, StringConstraints(max_length=20_000), _CLEAN]
PageText = Annotated[str, StringConstraints(max_length=LONGEST_PAGE), _CLEAN]
Folder = Annotated[str, StringConstraints(max_length=LONGEST_FOLDER), _CLEAN, AfterValidator(folder_named)]
Lines = Annotated[tuple[Name, ...], Field(max_length=200), BeforeValidator(_one_per_line)]
DiceText = Annotated[str, StringConstraints(max_length=300), _CLEAN]

Id = Annotated[str, StringConstraints(min_length=1, max_length=64), _CLEAN]
Ids = Annotated[tuple[Id, ...], Field(max_length=100), AfterValidator(_once_each)]

Score = Annotated[int, Field(ge=0, le=999), WHOLE]
Points = Annotated[int, Field(ge=0, le=9999), WHOLE]
Percentage = Annotated[int, Field(ge=0, le=99), WHOLE]
Offset = Annotated[int, Field(ge=-999, le=999), WHOLE]
Age = Annotated[int, Field(ge=1, le=999), WHOLE]

# A field that only a page needs, since a form cannot name its own keys. The API does not offer it.
FormOnly = Annotated[T, SkipJsonSchema()]
