"""The properties at the top of a note, between two lines of dashes."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import yaml

from app.features.pages.names import one_line

_FENCED = re.compile(r"\s*+--- *\n(.{1,10000}?)\n(?:---|\.\.\.) *(?:\n|\Z)", re.DOTALL)


class FrontMatter(NamedTuple):
    # By lower-case name. A single value is a list of one.
    properties: Mapping[str, tuple[str, ...]]
    # The text after it.
    rest: str

    def first(self, *names: str) -> str:
        return next((value for name in names for value in self.properties.get(name, ()) if value), "")


def front_matter(text: str) -> FrontMatter:
    """What is not a table of properties stays in the text."""
    if not (found := _FENCED.match(text)):
        return FrontMatter({}, text)
    try:
        # This loader makes nothing but strings, lists and dictionaries.
        read = yaml.load(found[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        read = None
    if not isinstance(read, dict):
        return FrontMatter({}, text)
    return FrontMatter({str(name).lower(): _values(value) for name, value in read.items()}, text[found.end() :])


def _values(value: object) -> tuple[str, ...]:
    if isinstance(value, dict):
        return tuple(f"{name}: {each}" for name, each in value.items() if isinstance(each, str))
    # Unquoted, `[[A link]]` is a list in a list.
    items = value if isinstance(value, list) else [value]
    flat = (each for item in items for each in (item[:1] if isinstance(item, list) else [item]))
    return tuple(each.strip() for each in flat if isinstance(each, str))


def seen_as_in(text: str) -> str:
    return one_line(front_matter(text).first("seen_as", "seen as", "known_as", "known as"))
