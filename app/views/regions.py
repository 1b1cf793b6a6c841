"""A live page is a set of slots, each holding regions: a frozen value and the template that shows it.

Views are named tuples: every open page builds and compares them at every change, and tuples do both in C.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Region(NamedTuple):
    # The id of its root element.
    id: str
    template: str
    value: object
    # Its template needs nothing from the page, so it is rendered once for all who read it in one language.
    shared: bool = False


Screen = Mapping[str, Sequence[Region]]


def single_region(slot: str, template: str, value: object) -> Screen:
    return {slot: [Region(f"{slot}-region", template, value)]}
