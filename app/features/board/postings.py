"""What is on the board for the whole party: a note, a handout or a find."""

from collections.abc import Collection, Hashable
from typing import ClassVar

from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.things import Thing, Visibility
from app.features.board.finds import Find
from app.features.handouts.handouts import Handout
from app.features.pages.pages import Leaf
from app.features.presence.whereabouts import is_scattered
from app.words import _


class Posting(Thing, tag="clue"):
    """It has no owner, so that it outlasts whoever wrote it."""

    shelf: ClassVar[str] = "clues"
    counted_as: ClassVar = _("shared cards")
    most: ClassVar[int] = 1000
    visibility: ClassVar = Visibility(
        owner=("author", "signed", "text", "handout", "find", "evening"), reveals=("handout", "find")
    )

    # An investigator's id and name, unless the keeper wrote it.
    author: str | None = None
    signed: str | None = None
    text: str = ""
    handout: str | None = None
    find: str | None = None
    evening: int = 0
    # Added while the party was split, it is theirs alone until the party meets again.
    only_for: tuple[str, ...] | None = None

    def belongs_to(self, seat: Seat) -> bool:
        return self.is_for(seat.investigators)

    def is_for(self, investigators: Collection[str]) -> bool:
        return any(self.only_for is None or each in self.only_for for each in investigators)

    def refers_to(self) -> tuple[str | None, ...]:
        return self.handout, self.find

    def settle(self, play: Play) -> None:
        lost = self.handout and not play.table.find(Handout, self.handout)
        if lost or (self.find and not _stands(play.table, self.find)):
            play.remove(self)
        elif self.only_for is not None and not is_scattered(play.table):
            play.put(self.but(only_for=None))

    def unique_keys(self) -> Collection[Hashable]:
        return [id for id in self.refers_to() if id]


def _stands(table: Table, id: str) -> bool:
    """Whether the find will still be there once this settling is over."""
    find = table.find(Find, id)
    return bool(find and (page := table.find(Leaf, find.page)) and page.kind == find.kind)


def postings_for(table: Table, investigators: Collection[str]) -> list[Posting]:
    return [clue for clue in table.all(Posting) if clue.is_for(investigators)]
