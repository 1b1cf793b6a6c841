"""A page of the party's shared folder."""

from collections.abc import Collection, Hashable
from typing import ClassVar

from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.features.handouts.handouts import Handout
from app.features.presence.whereabouts import is_scattered


class Clue(Thing, tag="clue"):
    """It has no owner, so that it outlasts whoever wrote it."""

    shelf: ClassVar[str] = "clues"
    most: ClassVar[int] = 1000
    visibility: ClassVar = Visibility(owner=("author", "signed", "text", "handout"), reveals=("handout",))

    # An investigator's id and name, unless the keeper wrote it.
    author: str | None = None
    signed: str | None = None
    text: str = ""
    handout: str | None = None
    # Added while the party was split, it is theirs alone until the party meets again.
    only_for: tuple[str, ...] | None = None

    def belongs_to(self, seat: Seat) -> bool:
        return self.is_for(seat.investigators)

    def is_for(self, investigators: Collection[str]) -> bool:
        return any(self.only_for is None or each in self.only_for for each in investigators)

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.handout,)

    def settle(self, play: Play) -> None:
        if self.handout and not play.table.find(Handout, self.handout):
            play.remove(self)
        elif self.only_for is not None and not is_scattered(play.table):
            play.put(self.but(only_for=None))

    def unique_keys(self) -> Collection[Hashable]:
        return [self.handout] if self.handout else ()


def clues_for(table: Table, investigators: Collection[str]) -> list[Clue]:
    return [clue for clue in table.all(Clue) if clue.is_for(investigators)]
