"""A ruleset's side of rolling for a person."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from app.engine.play import Play
from app.engine.rules import Part
from app.engine.table import Table
from app.features.pages.pages import Leaf
from app.words import Phrase, Term, said


class Talent(NamedTuple):
    """Something that can be rolled."""

    key: str
    name: Term | str
    value: int = 0
    # A characteristic, which a card folds away.
    is_basic: bool = False

    def named_for(self, who: str) -> Term:
        return Term.of(lambda language: f"{who} · {said(self.name, language)}")


class Talents(Part, ABC):
    # For somebody whose page gives no number, and the highest that can be rolled.
    usual: int
    most: int

    @abstractmethod
    def of_person(self, table: Table, person: Leaf) -> Sequence[Talent]: ...

    @abstractmethod
    def shown(self, talent: Talent) -> Phrase: ...

    @abstractmethod
    def answers(self, table: Table, talent: Talent | None) -> Sequence[Talent]:
        """What an investigator may roll against it, the likeliest first. Their values are left at 0."""

    @abstractmethod
    def roll(self, play: Play, who: str, talent: Talent) -> None:
        """For the keeper's eyes only."""

    @abstractmethod
    def oppose(self, play: Play, who: str, talent: Talent, investigator: str, skill: str, secret: bool) -> None: ...
