"""An action: what one command changed, field by field, and whether it rests on an earlier one."""

import re
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any

from app.engine.clock import Clock
from app.engine.commands import Command
from app.engine.models.rewriting import mentions
from app.engine.models.tagged import READ_TAG, WRITE_TAG, Frozen
from app.engine.play import Play
from app.engine.things import ID, Thing

AnyThing = Annotated[Thing, WRITE_TAG, READ_TAG]
_ABSENT = object()


class Edit(Frozen):
    """One thing, before and after an action. It has no `before` if it was added, and no `after` if it was removed."""

    before: AnyThing | None
    after: AnyThing | None

    @property
    def thing(self) -> Thing:
        thing = self.before or self.after
        assert thing
        return thing

    def fields(self) -> Iterator[tuple[str, Hashable]]:
        """Those that differ. Each key of a dictionary, such as one skill, counts as a field."""
        if self.before and self.after:
            for name, old in self.before:
                new = getattr(self.after, name)
                if isinstance(old, dict) and isinstance(new, dict):
                    yield from ((name, key) for key in old | new if old.get(key, _ABSENT) != new.get(key, _ABSENT))
                elif old != new:
                    yield name, None

    def relative_fields(self) -> list[str]:
        """Those of the thing's that it changed, counting a thing that is not there as one with its defaults."""
        defaults = {name: type(self.thing).model_fields[name].default for name in self.thing.relative_fields}
        return [n for n, usual in defaults.items() if getattr(self.before, n, usual) != getattr(self.after, n, usual)]

    def reverted(self, now: Thing) -> Thing:
        """The thing as it is now, with only the fields of this edit put back."""
        if now == self.after:
            return self.thing
        values: dict[str, Any] = {}
        for name, key in self.fields():
            old = getattr(self.before, name)
            if key is None:
                values[name] = old
            elif key in old:
                values[name] = {**values.get(name, getattr(now, name)), key: old[key]}
            else:
                values[name] = {k: v for k, v in values.get(name, getattr(now, name)).items() if k != key}
        return now.but(**values)


class Action(Frozen):
    id: str
    command: str
    by_keeper: bool
    # A player's own words or sheet, which the keeper is warned about before undoing them.
    players_writing: bool
    # Whom its journal lines are about: their names, by id.
    about: dict[str, str]
    # The ids that its command named.
    named: frozenset[str]
    edits: tuple[Edit, ...]
    # The actions whose questions it answered.
    answered: frozenset[str]

    @classmethod
    def of(cls, play: Play, command: Command) -> "Action":
        edits = (Edit(before=change.before, after=change.after) for change in play.changes.values())
        return cls(
            id=play.action,
            command=command.type,
            by_keeper=play.by_keeper,
            players_writing=command.is_writing and not play.by_keeper,
            about={line.about: line.name for line in play.lines if line.about and line.name},
            named=frozenset(id for _field, value in command for id in _ids(value)),
            edits=tuple(edit for edit in edits if edit.thing.undoable),
            answered=frozenset(play.answered),
        )


def _ids(value: object) -> list[str]:
    if isinstance(value, tuple):
        return [id for each in value for id in _ids(each)]
    return [value] if isinstance(value, str) and re.fullmatch(ID, value) else []


class Footprint:
    """All that can tie one action to another. It is worked out from the edits, so no rule has to report anything."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self._edits = edits = [edit for edit in action.edits if not edit.thing.is_incidental]
        self._before = [edit.before for edit in edits if edit.before]
        self._after = [edit.after for edit in edits if edit.after]
        self.touched = {edit.thing.id for edit in edits}
        self.added = {edit.thing.id for edit in edits if not edit.before}
        self.removed = {edit.thing.id for edit in edits if not edit.after}
        self.fields = {(edit.thing.id, *field) for edit in edits for field in edit.fields()}
        self.fields |= {(edit.thing.shelf, name, None) for edit in edits for name in edit.relative_fields()}
        self.moved_the_clock = any(isinstance(thing, Clock) for thing in self._before)
        self.keys_freed, self.keys_taken = _differences(_unique_keys(self._before), _unique_keys(self._after))

    # These three walk through every field, and are seldom needed.

    @cached_property
    def mentions(self) -> set[str]:
        return {*self.action.about, *self.action.named, *(id for thing in self._after for id in mentions(thing))}

    @cached_property
    def would_mention(self) -> set[str]:
        return {id for edit in self._edits for id in _mentioned_before(edit)}

    @cached_property
    def timers(self) -> tuple[set[Hashable], set[Hashable]]:
        """Those that it stopped, and those that it started."""
        return _differences(_timers(self._before), _timers(self._after))

    def rests_on(self, earlier: "Footprint") -> bool:
        return bool(
            earlier.action.id in self.action.answered
            # It changed the same field of the same thing.
            or earlier.fields & self.fields
            or earlier.touched & self.removed
            # It refers to something that the undo would remove, or removed what the undo would refer to.
            or (earlier.added and earlier.added & (self.touched | self.mentions))
            or (self.removed and earlier.would_mention & self.removed)
            # It replaced something that the undo would bring back.
            or earlier.keys_freed & self.keys_taken
            # The undo would carry a timer across a move of the clock.
            or (self.moved_the_clock and earlier.timers[0])
            or (earlier.moved_the_clock and any(self.timers))
        )


def _mentioned_before(edit: Edit) -> set[str]:
    return set(mentions(edit.before)).difference(mentions(edit.after) if edit.after else ()) if edit.before else set()


def _unique_keys(things: Iterable[Thing]) -> set[Hashable]:
    return {key for thing in things for key in unique_keys(thing)}


def unique_keys(thing: Thing) -> Collection[Hashable]:
    return [(thing.shelf, thing.owner, key) for key in thing.unique_keys()]


def _timers(things: Iterable[Thing]) -> set[Hashable]:
    return {(thing.id, timer) for thing in things for timer in thing.timers()}


def _differences(before: set[Hashable], after: set[Hashable]) -> tuple[set[Hashable], set[Hashable]]:
    return before - after, after - before
