"""The state of one campaign: an immutable collection of things."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Self, TypeVar, cast

from app.engine.rules import Rules
from app.engine.setup import Setup
from app.engine.things import KIND_ON_SHELF, Thing
from app.refusal import NotFound
from app.words import _

if TYPE_CHECKING:
    from app.engine.ruleset import Ruleset

T = TypeVar("T", bound=Thing)


@dataclass(frozen=True)
class Table:
    ruleset: "Ruleset"
    shelves: Mapping[str, Mapping[str, Thing]]

    @classmethod
    def of(cls, ruleset: "Ruleset", things: Iterable[Thing] = ()) -> Self:
        shelves: dict[str, dict[str, Thing]] = {}
        for thing in sorted(things, key=_order):
            shelves.setdefault(thing.shelf, {})[thing.id] = thing
        rules = cls(ruleset, shelves).rules
        for shelf in shelves.values():
            shelf.update({id: thing.bound_to(rules) for id, thing in shelf.items()})
        return cls(ruleset, shelves)

    def __iter__(self) -> Iterator[Thing]:
        return (thing for shelf in self.shelves.values() for thing in shelf.values())

    @cached_property
    def rules(self) -> Rules:
        setups = self.all(Setup)
        return setups[0].rules_in(self.ruleset) if setups else self.ruleset.usual_rules

    def over(self, shelves: Mapping[str, Mapping[str, Thing]]) -> "Table":
        """With other shelves, under the same rules."""
        table = Table(self.ruleset, shelves)
        vars(table)["rules"] = self.rules
        return table

    @property
    def highest_rank(self) -> int:
        return max((last.rank for shelf in self.shelves.values() if (last := _last(shelf))), default=0)

    def all(self, kind: type[T]) -> list[T]:
        if not kind.shelf:
            return cast(
                "list[T]", [each for shelf in _shelves_of(kind) for each in self.shelves.get(shelf, {}).values()]
            )
        return cast("list[T]", list(self.shelves.get(kind.shelf, {}).values()))

    def owned(self, kind: type[T], owner: str) -> list[T]:
        return cast("list[T]", [each for each in self.shelves.get(kind.shelf, {}).values() if each.owner == owner])

    def the(self, kind: type[T]) -> T:
        """The thing of which every campaign has exactly one."""
        (thing,) = self.all(kind)
        return thing

    def find(self, kind: type[T], id: str | None) -> T | None:
        if not kind.shelf:
            found = (self.shelves.get(shelf, {}).get(id or "") for shelf in _shelves_of(kind))
            return cast("T | None", next(filter(None, found), None))
        return cast("T | None", self.shelves.get(kind.shelf, {}).get(id or ""))

    def get(self, kind: type[T], id: str | None) -> T:
        if (thing := self.find(kind, id)) is None:
            raise NotFound(_("That is not in this campaign, or no longer."))
        return thing

    def holding(self, thing: Thing) -> "Table":
        if isinstance(thing, Setup):
            # New options or lists mean new rules for everything.
            return Table.of(self.ruleset, [*self.without(thing), thing])
        shelf = self.shelves.get(thing.shelf, {})
        changed = {**shelf, thing.id: thing.bound_to(self.rules)}
        last = _last(shelf)
        if shelf[thing.id].rank != thing.rank if thing.id in shelf else last and _order(thing) < _order(last):
            changed = {each.id: each for each in sorted(changed.values(), key=_order)}
        return self.over({**self.shelves, thing.shelf: changed})

    def without(self, thing: Thing) -> "Table":
        shelf = dict(self.shelves.get(thing.shelf, {}))
        shelf.pop(thing.id, None)
        shelves = {**self.shelves, thing.shelf: shelf}
        return Table(self.ruleset, shelves) if isinstance(thing, Setup) else self.over(shelves)


def _last(shelf: Mapping[str, Thing]) -> Thing | None:
    """A shelf is a dictionary in the order of ranks."""
    return next(reversed(cast("dict[str, Thing]", shelf).values()), None)


def _order(thing: Thing) -> tuple[int, str]:
    return thing.rank, thing.id


@cache
def _shelves_of(kind: type[Thing]) -> list[str]:
    """For a kind with no shelf of its own, such as Character, or what a ruleset's sheets and creatures share."""
    root = next(each for each in kind.__mro__ if "shelf" in vars(each))
    return [shelf for shelf, held in KIND_ON_SHELF.items() if issubclass(held, root)]
