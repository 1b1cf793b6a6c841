"""Those who are dead, or lost to madness."""

from collections.abc import Collection, Hashable
from datetime import datetime
from typing import ClassVar

from app.engine.characters import Investigator
from app.engine.play import Play
from app.engine.things import THE_ONLY_ONE, Thing, Visibility


class Epitaph(Thing, tag="epitaph"):
    """Its owner is in the memorial, and no longer of the party."""

    shelf: ClassVar[str] = "epitaphs"
    travels: ClassVar[bool] = True
    visibility: ClassVar = Visibility(everyone="all")

    date: datetime
    text: str = ""

    def settle(self, play: Play) -> None:
        if not has_fallen(play.table.get(Investigator, self.owner)):
            play.remove(self)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


def has_fallen(sheet: Investigator) -> bool:
    return sheet.dead or sheet.insanity == "permanent"
