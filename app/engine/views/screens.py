"""A live page is a set of slots, each holding regions: a frozen value and the template that shows it.

Views are named tuples: every open page builds and compares them at every change, and tuples do both in C.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, TypeVar

from app.engine.characters import Character, Investigator
from app.engine.journal import Journal
from app.engine.perception import as_perceived
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.memo import Alone, Memo, Source
from app.engine.views.projection import declared, project

V = TypeVar("V")


class Region(NamedTuple):
    # The id of its root element.
    id: str
    template: str
    value: object
    # Its template needs nothing from the page, so it is rendered once for all who read it in one language.
    shared: bool = False


# The regions in each slot, by the slot's name.
Screen = Mapping[str, Sequence[Region]]

# The keeper's page is "keeper", with either the "dashboard" or else a "keeper_sheet" and its "sheet".
# A player's is "player" and "sheet", or "empty_seat" if they run nobody.
Scope = Literal["keeper", "dashboard", "keeper_sheet", "sheet", "player", "empty_seat", "invitation", "shared_screen"]


def single_region(slot: str, template: str, value: object) -> Screen:
    return {slot: [Region(f"{slot}-region", template, value)]}


@dataclass(frozen=True)
class Viewer:
    """A seat looking at its campaign. Every region, dialog and API field is built from this, and from nothing else.

    A view shows what is in `table`. It reads `perceived` or `truth` only to ask the rules a question.
    For the keeper the three are the same. For any other seat, none holds a kind that is the keeper's alone.
    """

    seat: Seat
    # With no lie applied, for what all must agree on, such as whose turn it is.
    truth: Table
    journal: Journal = field(default_factory=dict)
    # The id of the character whose sheet or dialog is open.
    shown: str | None = None
    # The rest of a dialog's address.
    asked: Mapping[str, str] = field(default_factory=dict)
    # For the keeper: the seats that have a page open.
    connected: Collection[str] = ()
    # A player's page, seen by the keeper through their eyes.
    watched: bool = False
    memo: Memo = field(default_factory=Memo)

    @classmethod
    def of(cls, seat: Seat, table: Table, **more: Any) -> Self:
        return cls(seat, table if seat.is_keeper else declared(table), **more)

    @classmethod
    def as_player_of(cls, table: Table, investigator: str) -> Self:
        """Whoever would run that investigator alone."""
        return cls.of(Seat(role="player", investigators=(investigator,)), table, shown=investigator)

    @cached_property
    def perceived(self) -> Table:
        return as_perceived(self.truth, self.seat)

    @cached_property
    def table(self) -> Table:
        return self.truth if self.seat.is_keeper else project(self.perceived, self.seat)

    @cached_property
    def mine(self) -> list[str]:
        return [each.id for each in self.seat.runs(self.truth)]

    @property
    def who(self) -> str:
        """The id of whoever is shown: an investigator of the seat's, or for the keeper anyone."""
        self.seat.require(self.shown)
        return self.truth.get(Character, self.shown).id

    @property
    def character(self) -> Character:
        return self.table.get(Character, self.who)

    @property
    def sheet(self) -> Investigator:
        return self.table.get(Investigator, self.who)

    def kept(self, build: Callable[["Viewer"], V], alone: str | None = None) -> V:
        """What `build` gave last time, unless a kind of thing that it read has changed since.

        Most of what happens concerns one investigator. With one `alone`, it is shown neither the others nor what is
        passing, so it cannot depend on them.
        """
        truth, perceived, shown = self.truth, self.perceived, alone or self.shown
        shelves: list[Source] = [truth.shelves] if perceived is truth else [truth.shelves, perceived.shelves]

        def watching(journal: Journal, *watched: Source) -> V:
            tables = [truth.over(each) for each in watched]
            viewer = Viewer(self.seat, tables[0], journal, shown, self.asked, connected, self.watched, self.memo)
            vars(viewer).update(perceived=tables[-1], **{} if alone else {"mine": self.mine})
            return build(viewer)

        connected = () if alone else self.connected
        terms = self.seat, truth.rules, shown, connected, len(shelves), None if alone else self.mine
        sources = [{} if alone else self.journal, *([Alone(each, alone) for each in shelves] if alone else shelves)]
        return self.memo.of((build, alone), terms, sources, watching)

    def screen(self) -> Screen:
        if self.seat.role in ("invitation", "screen"):
            return self._fill("invitation" if self.seat.role == "invitation" else "shared_screen")
        if self.shown is None:
            return self._fill("keeper", "dashboard") if self.seat.is_keeper else self._fill("empty_seat")
        around = self._fill("keeper", "keeper_sheet") if self.seat.is_keeper else self._fill("player")
        return {**self.kept(_sheet, alone=self.shown), **around}

    def _fill(self, *scopes: Scope) -> Screen:
        """Several features may fill one slot, in the order that the ruleset lists them."""
        screen: dict[str, Sequence[Region]] = {}
        for scope in scopes:
            for build in self.truth.ruleset.regions[scope]:
                for slot, regions in self.kept(build).items():
                    screen[slot] = [*screen[slot], *regions] if slot in screen else regions
        return screen


def _sheet(viewer: Viewer) -> Screen:
    return viewer._fill("sheet")
