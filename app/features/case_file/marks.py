"""The buttons of a page that have been used."""

from collections.abc import Collection, Hashable
from typing import ClassVar

from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.pages.pages import Page
from app.words import _


class Mark(Thing, tag="mark"):
    shelf: ClassVar[str] = "marks"
    counted_as: ClassVar = _("used buttons")
    most: ClassVar[int] = 20_000

    page: str
    button: str

    @property
    def is_incidental(self) -> bool:
        return True

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.page,)

    def unique_keys(self) -> Collection[Hashable]:
        return [(self.page, self.button)]

    def settle(self, play: Play) -> None:
        if (self.page in play.changes or self.id in play.changes) and not play.table.find(Page, self.page):
            play.remove(self)


def marked(table: Table, page: str) -> set[str]:
    return {each.button for each in table.all(Mark) if each.page == page}
