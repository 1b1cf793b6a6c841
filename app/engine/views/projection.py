"""What a seat other than the keeper's may see of a table. Whatever a kind does not declare is left out."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property

from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.things import KIND_ON_SHELF, RULES_ONLY, Fields, Thing, Visibility


def declared(table: Table) -> Table:
    """Without the kinds that are the keeper's alone."""
    return table.over({k: v for k, v in table.shelves.items() if KIND_ON_SHELF[k].visibility})


def project(table: Table, seat: Seat) -> Table:
    """Only the things that the seat may see, each with only the fields that it may see."""
    return Table(table.ruleset, _Shelves(table, seat))


class _Shelves(Mapping[str, Mapping[str, Thing]]):
    """Each is narrowed when it is first read: every open page looks at every change, and most read few shelves."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self._whole, self._seat = table.shelves, seat
        self._narrowed: dict[str, Mapping[str, Thing]] = {}

    def __iter__(self) -> Iterator[str]:
        return filter(_is_shown, self._whole)

    def __len__(self) -> int:
        return sum(1 for _shelf in self)

    def __getitem__(self, shelf: str) -> Mapping[str, Thing]:
        if shelf not in self._narrowed:
            if shelf not in self._whole or not _is_shown(shelf):
                raise KeyError(shelf)
            self._narrowed[shelf] = self._shown(shelf)
        return self._narrowed[shelf]

    def _shown(self, shelf: str) -> Mapping[str, Thing]:
        visibility, things = _visibility(shelf), self._whole[shelf]
        if visibility.everyone == "all":
            return things
        revealed = self._revealed if visibility.revealable else ()
        own = {
            id for id, each in things.items() if visibility.owner and (id in revealed or each.belongs_to(self._seat))
        }
        return {id: _narrowed(each, id in own) for id, each in things.items() if visibility.everyone or id in own}

    @cached_property
    def _revealed(self) -> set[str]:
        """The ids that the seat's own things name and reveal, such as the book of a reading."""
        revealing = [self._whole.get(shelf, {}) for shelf in KIND_ON_SHELF if _visibility(shelf).reveals]
        waiting = [each for things in revealing for each in things.values() if each.belongs_to(self._seat)]
        found = set[str]()
        for thing in waiting:
            named = {id for field in _visibility(thing.shelf).reveals for id in _ids(getattr(thing, field))} - found
            found |= named
            waiting += [things[id] for id in named for things in revealing if id in things]
        return found


def _ids(named: str | Collection[str | None] | None) -> Iterator[str]:
    return filter(None, [named] if named is None or isinstance(named, str) else named)


@cache
def _visibility(shelf: str) -> Visibility:
    return KIND_ON_SHELF[shelf].visibility or RULES_ONLY


def _is_shown(shelf: str) -> bool:
    return bool(_visibility(shelf).everyone or _visibility(shelf).owner)


def _narrowed(thing: Thing, is_own: bool) -> Thing:
    """A hidden field is missing rather than blank, so a view that reads one fails instead of showing a falsehood."""
    if not (hidden := _hidden_fields(type(thing), is_own)):
        return thing
    narrowed, shown = object.__new__(type(thing)), {k: v for k, v in vars(thing).items() if k not in hidden}
    narrowed.__setstate__(thing.__getstate__() | {"__dict__": shown})
    return narrowed


@cache
def _hidden_fields(kind: type[Thing], is_own: bool) -> frozenset[str]:
    assert kind.visibility
    allowed: tuple[Fields, ...] = (kind.visibility.everyone, kind.visibility.owner if is_own else ())
    if "all" in allowed:
        return frozenset()
    return frozenset(kind.model_fields).difference(Thing.model_fields, *allowed)
