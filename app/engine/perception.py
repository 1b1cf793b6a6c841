"""What somebody perceives: who witnesses what, and the illusions that one of them may be under."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, ClassVar, Self

from app.engine.characters import Investigator
from app.engine.rules import Part
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.things import Thing

if TYPE_CHECKING:
    from app.engine.play import Play


class Company(Part):
    """Who is with whom."""

    @abstractmethod
    def present(self, table: Table) -> list[Investigator]:
        """Those whom "everyone" means tonight."""

    @abstractmethod
    def witnesses(self, table: Table, who: str) -> set[str]:
        """The investigators who see what happens to someone."""


class Illusion(Thing):
    """It makes its owner perceive the table otherwise than it is."""

    # Each subclass has a shelf.
    shelf: ClassVar[str] = ""

    @abstractmethod
    def distort(self, table: Table) -> Table: ...

    @property
    @abstractmethod
    def is_revealed(self) -> bool: ...

    @property
    @abstractmethod
    def imagined(self) -> Sequence[Thing]:
        """What exists for its owner alone."""

    @abstractmethod
    def with_imagined(self, thing: Thing) -> Self: ...

    @abstractmethod
    def without_imagined(self, thing: Thing) -> Self: ...

    @abstractmethod
    def forges(self, id: str) -> bool:
        """Whether it uses that thing as a forgery, now or once it is sprung."""


def perceive(table: Table, investigators: Collection[str]) -> Table:
    """With their illusions made real, and no record left of any but those that were revealed to them.

    This is the only place where lies are applied.
    """
    illusions = table.all(Illusion)
    if not illusions:
        return table
    theirs = [each for each in illusions if each.owner in investigators]
    kept = {
        shelf: {each.id: each for each in theirs if each.is_revealed and each.shelf == shelf}
        for shelf in {each.shelf for each in illusions}
    }
    table = Table(table.ruleset, {**table.shelves, **kept})
    for illusion in theirs:
        table = illusion.distort(table)
    return table


def as_perceived(table: Table, seat: Seat) -> Table:
    return table if seat.is_keeper else perceive(table, seat.investigators)


def give_up_imagined(play: "Play", thing: Thing) -> bool:
    """If the thing is imagined, remove it from its illusion and return True."""
    if illusion := _source_of(play.table, thing):
        play.put(illusion.without_imagined(thing))
    return illusion is not None


def echo(play: "Play", imagined: Thing, consequence: Thing) -> None:
    """Add a consequence of something imagined to the same illusion, so that they end together."""
    if illusion := _source_of(play.table, imagined):
        play.put(illusion.with_imagined(consequence))


def _source_of(table: Table, thing: Thing) -> Illusion | None:
    return next((each for each in table.all(Illusion) if thing.id in (one.id for one in each.imagined)), None)
