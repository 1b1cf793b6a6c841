"""Those who are dead, or lost to madness."""

from collections.abc import Collection, Hashable
from datetime import datetime
from typing import TYPE_CHECKING, ClassVar

from app.engine.investigators import Investigator
from app.engine.things import THE_ONLY_ONE, Thing

if TYPE_CHECKING:
    from app.engine.play import Play


class Epitaph(Thing, tag="epitaph"):
    """Its owner is in the memorial, and no longer of the party."""

    shelf: ClassVar[str] = "epitaphs"
    travels: ClassVar[bool] = True

    date: datetime
    text: str = ""

    def settle(self, play: "Play") -> None:
        if not has_fallen(play.table.get(Investigator, self.owner)):
            play.remove(self)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


def has_fallen(sheet: Investigator) -> bool:
    return sheet.dead or sheet.insanity == "permanent"
