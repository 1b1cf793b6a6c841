"""Taking actions back out of order: which later ones must go too, and the table that is left."""

from collections.abc import Collection, Sequence

from app.engine.actions import Action, Footprint, unique_keys
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing


def actions_to_undo(play: Play, target: Action) -> list[Action]:
    """The action and all that must go with it, oldest first."""
    prints = [Footprint(each) for each in play.history[play.history.index(target) :]]
    going: list[Action] = []
    doomed = {target.id}
    while doomed:
        going = _closure(prints, doomed | {each.id for each in going})
        trial = play.trial()
        rewind(trial, going)
        misfits = find_misfits(trial, play.table)
        doomed = {each.action.id for each in prints if each.touched & misfits} - {each.id for each in going}
    return going


def _closure(prints: Sequence[Footprint], ids: Collection[str]) -> list[Action]:
    going: list[Footprint] = []
    for later in prints:
        if later.action.id in ids or any(later.rests_on(each) for each in going):
            going.append(later)
    return [each.action for each in going]


def rewind(play: Play, actions: Sequence[Action], redoing: bool = False) -> None:
    # An offer or a notice does not come back once the action that made it has itself been undone.
    made = {edit.thing.id for action in play.history for edit in action.edits if not edit.before}
    for action in reversed(actions):
        for edit in sorted(action.edits, key=lambda each: each.before is not None):
            thing, now = edit.thing, play.table.find(type(edit.thing), edit.thing.id)
            if now and edit.before:
                play.put(edit.reverted(now))
            elif now:
                play.remove(now)
            elif edit.after is None and (
                not thing.is_incidental or ((redoing or thing.id in made) and not _is_replaced(play.table, thing))
            ):
                play.put(thing)


def _is_replaced(table: Table, thing: Thing) -> bool:
    keys = set(unique_keys(thing))
    return any(keys.intersection(unique_keys(each)) for each in table.all(type(thing)))


def find_misfits(rewound: Play, was: Table) -> set[str]:
    """The ids of things that no longer make sense, such as a delusion in a mind that never went mad."""
    table, misfits = rewound.table, set()
    for change in rewound.changes.values():
        if change.after and not change.after.is_sound(table) and (not change.before or change.before.is_sound(was)):
            misfits.add(change.after.id)
    settling = rewound.trial()
    for thing in list(table):
        told = len(settling.lines)
        thing.settle(settling)
        if not thing.is_incidental and (len(settling.lines) > told or not settling.table.find(type(thing), thing.id)):
            misfits.add(thing.id)
    return misfits
