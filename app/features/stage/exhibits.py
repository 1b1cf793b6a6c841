"""What is on the stage. Only the keeper puts anything there, so an empty stage gives no secret away."""

from collections.abc import Collection, Hashable
from typing import ClassVar

from app.engine.journal import AnyFact
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.things import RULES_ONLY, THE_ONLY_ONE, Thing
from app.features.board.finds import Find
from app.features.pages.pages import Leaf, Page
from app.features.pictures.pictures import Picture
from app.features.stage.maps import Map


class Exhibit(Thing, tag="exhibit"):
    """Exactly one of `handout`, `fact`, `card`, `picture` and `map` is set."""

    shelf: ClassVar[str] = "exhibits"
    visibility: ClassVar = RULES_ONLY

    handout: str | None = None
    # Something that would be a notice on a phone.
    fact: AnyFact | None = None
    # What players may read of a person, a place or a clue. It is updated when its page changes.
    card: Find | None = None
    picture: str | None = None
    map: str | None = None

    on_screen: bool = True
    # The investigators on whose players' screens it is.
    phones: tuple[str, ...] = ()

    @property
    def page(self) -> str | None:
        return self.card.page if self.card else self.handout

    @property
    def pictures_shown(self) -> Collection[str | None]:
        return self.card.pictures_shown if self.card else (self.picture,)

    def refers_to(self) -> tuple[str | None, ...]:
        return self.page, self.picture, self.map

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]

    def settle(self, play: Play) -> None:
        table = play.table
        plan = table.find(Map, self.map)
        page, picture = table.find(Page, self.page), table.find(Picture, plan.picture if plan else self.picture)
        if self.card and isinstance(page, Leaf) and page.kind == self.card.kind:
            if (card := self.card.reading(page)) != self.card:
                play.put(self.but(card=card))
        elif not (self.fact or picture or (self.handout and page)):
            play.remove(self)


def has_screen(table: Table) -> bool:
    return any(seat.role == "screen" and seat.token for seat in table.all(Seat))


def current_exhibit(table: Table) -> Exhibit:
    """With nothing on the stage, a blank one that has no id."""
    return next(iter(table.all(Exhibit)), Exhibit())


def replace_exhibit(play: Play, new: Exhibit | None) -> None:
    for old in play.table.all(Exhibit):
        play.remove(old)
    if new:
        play.add(new)
