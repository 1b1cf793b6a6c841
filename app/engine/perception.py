"""What somebody perceives: who witnesses what, and the illusions that one of them may be under."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, ClassVar, Self

from app.engine.characters import Investigator
from app.engine.journal import Fact
from app.engine.models.rewriting import aliased
from app.engine.rules import Part
from app.engine.seats import Seat, run_with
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
    # The others distort what this one has made of the table.
    comes_first: ClassVar[bool] = False

    @abstractmethod
    def distort(self, table: Table) -> Table: ...

    @property
    def is_revealed(self) -> bool:
        return False

    @property
    def imagined(self) -> Sequence[Thing]:
        """What exists for its owner alone."""
        return ()

    def with_imagined(self, thing: Thing) -> Self:
        raise NotImplementedError

    def without_imagined(self, thing: Thing) -> Self:
        raise NotImplementedError

    def forges(self, id: str) -> bool:
        """Whether it uses that thing as a forgery, now or once it is sprung."""
        return False

    def aliases(self, table: Table) -> Mapping[str, str]:
        """The names that its owner reads in place of true ones."""
        return {}

    def put_on(self, play: "Play") -> None:
        """Called before the rules run, for one that they are to take for real."""

    def take_off(self, play: "Play") -> None:
        """Called after, so that only the truth is stored."""


def perceive(table: Table, investigators: Collection[str]) -> Table:
    """With their illusions made real, and no record left of any but those that were revealed to them.

    This is the only place where lies are applied.
    """
    illusions = table.all(Illusion)
    if not illusions:
        return table
    theirs = sorted((each for each in illusions if each.owner in investigators), key=lambda each: not each.comes_first)
    kept = {
        shelf: {each.id: each for each in theirs if each.is_revealed and each.shelf == shelf}
        for shelf in {each.shelf for each in illusions}
    }
    table = table.over({**table.shelves, **kept})
    for illusion in theirs:
        table = illusion.distort(table)
    return table


def perceived_by_player_of(table: Table, investigator: str) -> Table:
    """With the illusions of all whom that player runs."""
    return perceive(table, run_with(table, investigator))


def as_perceived(table: Table, seat: Seat) -> Table:
    return table if seat.is_keeper else perceive(table, seat.investigators)


@contextmanager
def illusions_worn(play: "Play") -> Iterator[None]:
    for illusion in play.table.all(Illusion):
        illusion.put_on(play)
    yield
    for illusion in play.table.all(Illusion):
        illusion.take_off(play)


def aliases_of(table: Table, reader: str) -> dict[str, str]:
    """On the screen of whoever runs that investigator."""
    found = [(each.owner, aliases) for each in table.all(Illusion) if (aliases := each.aliases(table))]
    theirs = run_with(table, reader) if found else ()
    return {name: alias for owner, aliases in found if owner in theirs for name, alias in aliases.items()}


def as_told(table: Table, fact: Fact, aliases: Mapping[str, str]) -> Fact | None:
    """A fact as one who is not the keeper is given it."""
    told = fact.discreet() if table.rules.options.hides_insanity else fact
    return aliased(told, aliases) if told and aliases else told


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
