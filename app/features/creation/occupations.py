"""The occupations that come with Lucid. Each ruleset says which of its skills they use."""

from dataclasses import dataclass
from typing import Literal

from app.content import load
from app.words import Term

OccupationKey = Literal[
    "dealer", "detective", "doctor", "gamekeeper", "idler", "lecturer",
    "librarian", "mechanic", "missionary", "performer", "reporter", "sailor",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Occupation:
    name: Term
    line: Term
    # For a random one.
    youngest: int
    kit: tuple[Term, ...]
    # A key that is in every ruleset's list.
    weapon: str | None = None


OCCUPATIONS = load("occupations", dict[OccupationKey, Occupation])
