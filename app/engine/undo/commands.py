"""The commands that undo an action, and redo the latest undo."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.actions import Action, Footprint
from app.engine.commands import Command
from app.engine.models.fields import FormOnly, Id
from app.engine.play import Play, campaign_full
from app.engine.table import Table
from app.engine.things import Thing
from app.engine.undo.rewinding import actions_to_undo, find_misfits, rewind
from app.refusal import Conflict, NotFound
from app.refusal_codes import Code
from app.words import Phrase, _, ngettext

REACH = 200
_MOST_NAMED = 4


class LatestUndo(Thing, tag="latest_undo"):
    """What the latest undo changed. It stays until later play rests on that, or the clock moves."""

    shelf: ClassVar[str] = "undos"
    passing: ClassVar[bool] = True
    undoable: ClassVar[bool] = False

    undo: Action
    # The actions that it took back, and the first one's command and people.
    actions: frozenset[str]
    command: str
    names: tuple[str, ...]

    def label(self, table: Table) -> Phrase:
        return _label(table, self.command, self.names)


class Undo(Command):
    """Take an action back, with its answers, waiting steps and journal lines."""

    label: ClassVar[Phrase] = _("Undo")
    undoable: ClassVar[bool] = False
    wears_illusions: ClassVar[bool] = False
    needs_history: ClassVar[bool] = True

    type: Literal["undo"] = "undo"
    action: Id | None = Field(default=None, description="By default, the keeper's latest.")
    together: bool = Field(default=False, description="Also undo the later actions that conflict.")
    # A page asks before undoing what a player wrote. A program is taken at its word.
    warn: FormOnly[bool] = False

    def apply(self, play: Play) -> None:
        going = actions_to_undo(play, self._target(play.history))
        if not self.together:
            self._ask_first(play.table, going)
        _take_back(play, going)
        play.undone = going

    def _target(self, history: Sequence[Action]) -> Action:
        for action in reversed(history):
            if action.id == self.action or (self.action is None and action.by_keeper):
                return action
        if self.action is None:
            raise NotFound(_("There is nothing to undo."))
        raise NotFound(_("That cannot be undone: it already was, or it is more than {reach} actions old.", reach=REACH))

    def _ask_first(self, table: Table, going: Sequence[Action]) -> None:
        ids = {each.id for each in going}
        conflicts = [each for each in going[1:] if not (each.answered and each.answered <= ids)]
        writings = [each for each in going if each.players_writing and self.warn]
        warning = _("This deletes what a player wrote: {actions}.", actions=_labels(table, writings))
        if conflicts:
            reason = ngettext(
                "A later action rests on this one: {actions}.",
                "{n} later actions rest on this one: {actions}.",
                len(conflicts),
                actions=_labels(table, conflicts),
            )
            raise Conflict(Code.UNDO_CONFLICT, _("{first} {then}", first=reason, then=warning) if writings else reason)
        if writings:
            raise Conflict(Code.PLAYERS_WRITING, warning)


class Redo(Command):
    """Put back all that the latest `undo` took, unless the clock has moved or later play rests on that undo."""

    label: ClassVar[Phrase] = _("Redo")
    undoable: ClassVar[bool] = False
    wears_illusions: ClassVar[bool] = False

    type: Literal["redo"] = "redo"

    def apply(self, play: Play) -> None:
        was = play.table
        if not was.all(LatestUndo):
            raise NotFound(_("There is nothing to redo."))
        latest = was.the(LatestUndo)
        play.remove(latest)
        _take_back(play, [latest.undo], redoing=True)
        as_they_were = {e.thing.id for e in latest.undo.edits if e.before == play.table.find(type(e.thing), e.thing.id)}
        if find_misfits(play, was) - as_they_were:
            raise Conflict(
                Code.CANNOT_REDO, _("That can no longer be redone: what has happened since rests on the undo.")
            )
        play.redone = latest.actions


def _take_back(play: Play, actions: Sequence[Action], redoing: bool = False) -> None:
    rewind(play, actions, redoing)
    for thing in (change.after for change in play.changes.values() if change.after and not change.before):
        if len(play.table.all(type(thing))) > thing.most:
            raise campaign_full(thing)


def track_latest_undo(play: Play, command: Command, action: Action | None) -> None:
    """Called once a command has settled."""
    for latest in play.table.all(LatestUndo):
        later = Footprint(action) if action else None
        if play.undone or (later and (later.moved_the_clock or later.rests_on(Footprint(latest.undo)))):
            play.remove(latest)
    if play.undone:
        first, ids = play.undone[0], frozenset(each.id for each in play.undone)
        names = tuple(first.about.values())
        play.add(LatestUndo(undo=Action.of(play, command), actions=ids, command=first.command, names=names))


def _labels(table: Table, actions: Sequence[Action]) -> tuple[Phrase | str, ...]:
    labels = list(dict.fromkeys(_label(table, each.command, tuple(each.about.values())) for each in actions))
    return (*labels[:_MOST_NAMED], "…") if len(labels) > _MOST_NAMED else tuple(labels)


def _label(table: Table, command: str, names: tuple[str, ...]) -> Phrase:
    # An import is the one command that no ruleset lists.
    kind = table.ruleset.commands.get(command)
    label = kind.label if kind else _("An import")
    return _("{action} ({names})", action=label, names=names) if names else label
