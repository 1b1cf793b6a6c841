"""A page of the party's shared folder."""

from collections.abc import Collection, Hashable
from typing import ClassVar

from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.handouts.handouts import Handout
from app.features.presence.whereabouts import is_scattered


class Clue(Thing, tag="clue"):
    """It has no owner, so that it outlasts whoever wrote it."""

    shelf: ClassVar[str] = "clues"
    most: ClassVar[int] = 1000

    # An investigator's id and name, unless the keeper wrote it.
    author: str | None = None
    signed: str | None = None
    text: str = ""
    handout: str | None = None
    # Added while the party was split, it is theirs alone until the party meets again.
    only_for: tuple[str, ...] | None = None

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.handout,)

    def settle(self, play: Play) -> None:
        if self.handout and not play.table.find(Handout, self.handout):
            play.remove(self)
        elif self.only_for is not None and not is_scattered(play.table):
            play.put(self.but(only_for=None))

    def unique_keys(self) -> Collection[Hashable]:
        return [self.handout] if self.handout else ()


def clues_for(table: Table, investigators: list[str] | tuple[str, ...]) -> list[Clue]:
    split = is_scattered(table)
    return [
        clue
        for clue in table.all(Clue)
        if investigators and (clue.only_for is None or not split or set(clue.only_for) & set(investigators))
    ]
