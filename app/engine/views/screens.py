"""A live page is a set of slots, each holding regions: a frozen value and the template that shows it.

Views are named tuples: every open page builds and compares them at every change, and tuples do both in C.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self, TypeVar, cast

from app.engine.characters import Character, Investigator
from app.engine.journal import Journal
from app.engine.perception import as_perceived
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.memo import Alone, Memo, Sight, Watched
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


@dataclass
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
    # Set for the viewer that `kept` gives to a builder.
    _root: "Viewer | None" = None
    _reads: set[str] | None = None
    _alone: str | None = None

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
        if self.shown in self.mine:
            # Without reading the sheets, so that a view which needs only the id outlasts their changes.
            return self.shown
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
        root, alone = self._root or self._shown_to_memo(), alone or self._alone
        reads, view = self.memo.find((build, alone)) or self.memo.make(
            (build, alone), lambda reads: build(root._watching(reads, alone))
        )
        if self._reads is not None:
            self._reads.update(reads)
        return cast("V", view)

    def _shown_to_memo(self) -> "Viewer":
        if self.memo.sight is not self._sight:
            self.memo.look_at(self._sight)
        return self

    @cached_property
    def _sight(self) -> Sight:
        truth, perceived = self.truth, self.perceived
        tables = [truth.shelves] if perceived is truth else [truth.shelves, perceived.shelves]
        return Sight((self.seat, truth.rules, self.shown, self.connected, self.mine), tables, self.journal)

    def _watching(self, reads: set[str], alone: str | None) -> "Viewer":
        """One like this, which adds all that it reads to `reads`."""
        shelves = self._sight.tables
        tables = [self.truth.over(Alone(each, reads, alone) if alone else Watched(each, reads)) for each in shelves]
        journal, connected = ({}, ()) if alone else (Watched(self.journal, reads), self.connected)
        viewer = Viewer(
            self.seat, tables[0], journal, alone or self.shown, self.asked, connected, self.watched, self.memo
        )
        viewer.perceived, viewer._root, viewer._reads, viewer._alone = tables[-1], self, reads, alone
        viewer.mine = [each for each in self.mine if alone in (None, each)]
        return viewer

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
