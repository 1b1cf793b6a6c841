"""Whether a file's things make sense together."""

import re
from collections import Counter
from collections.abc import Sequence

from app.engine.characters import Investigator
from app.engine.clock import DAY, Clock
from app.engine.rules import Rules
from app.engine.ruleset import Ruleset
from app.engine.seats import Holding, Seat
from app.engine.setup import Setup
from app.engine.table import Table
from app.engine.things import ID, Thing
from app.engine.undo.commands import LatestUndo
from app.features.books.library import Library, Reading
from app.features.downtime.timekeeper import Timekeeper
from app.features.seating.knocks import Knock
from app.formats.lucid.entries import Unsound, entry, out_of_range, read_model
from app.formats.lucid.envelope import quoted
from app.words import _

# Catching up with what fell due takes a step for each month of it.
_LONGEST_OVERDUE = 3660 * DAY


def read_things(entries: Sequence[object], ruleset: Ruleset, rules: Rules | None = None) -> list[Thing]:
    """Each with an id of its own, and with all that it refers to. Sheets must fit `rules`, or else the file's own."""
    things: dict[str, Thing] = {}
    shelved: Counter[str] = Counter()
    for index, data in enumerate(entries):
        with entry("things", index):
            thing = read_model(data, Thing, ruleset)
            _check_alone(thing, ruleset)
            if things.setdefault(thing.id, thing) is not thing:
                raise Unsound(_("The id {id} is used twice.", id=thing.id))
            shelved[thing.shelf] += 1
            if shelved[thing.shelf] > thing.most:
                raise Unsound(_("A campaign holds at most {most} of these.", most=thing.most))
    rules = rules or Table.of(ruleset, things.values()).rules
    for index, thing in enumerate(things.values()):
        if isinstance(thing, Investigator):
            with entry("things", index):
                _check_tracks(thing.bound_to(rules))
        for id in (thing.owner, *thing.refers_to()):
            if id is not None and id not in things:
                with entry("things", index):
                    raise Unsound(_("It refers to “{id}”, which is not in the file.", id=quoted(id)))
    return list(things.values())


def _check_alone(thing: Thing, ruleset: Ruleset) -> None:
    if not re.fullmatch(ID, thing.id):
        raise Unsound(_("An id is 16 characters among 0–9 and a–f, which “{id}” is not.", id=quoted(thing.id)))
    if isinstance(thing, Holding | Knock | LatestUndo) or (
        isinstance(thing, Reading) and not isinstance(thing, ruleset.usual_rules.part(Library).reading)
    ):
        raise Unsound(_("“{name}” does not belong here.", name=thing.tag))
    if isinstance(thing, Investigator | Setup) and not thing.name.strip():
        raise Unsound(_("“{name}” is missing.", name="name"))


def _check_tracks(sheet: Investigator) -> None:
    try:
        pairs = [(track, sheet.adjusted(track.key, 0).number(track.key)) for track in sheet.tracks()]
    except (LookupError, ArithmeticError) as error:
        raise Unsound(_("“{name}” is missing.", name=quoted(error.args[0]))) from None
    for track, in_range in pairs:
        # One with no maximum of its own may have been played past what an adjustment allows.
        if track.current != in_range.current and (track.most is not None or track.current < 0):
            raise out_of_range(track.key, track.current)


def check_campaign(table: Table) -> None:
    roles = Counter(seat.role for seat in table.all(Seat))
    counts = {"setup": len(table.all(Setup)), "clock": len(table.all(Clock))}
    for name, count in (counts | {"keeper": roles["keeper"], "invitation": roles["invitation"]}).items():
        if count != 1:
            raise Unsound(_("A campaign has exactly one “{name}”, and that file has {n}.", name=name, n=count))
    seated = Counter(id for seat in table.all(Seat) for id in seat.investigators)
    for sheet in table.all(Investigator):
        if seated[sheet.id] > 1 or any(sheet.id in s.investigators for s in table.all(Seat) if s.role != "player"):
            raise Unsound(_("{name} can sit only at one seat, which must be a player's.", name=sheet.name))


def check_dues(table: Table, sheet: Investigator) -> None:
    if any(due.minute < table.the(Clock).minute - _LONGEST_OVERDUE for due in Timekeeper.of(table).dues(sheet, table)):
        raise Unsound(_("Something was due to happen to {name} years before the clock's date.", name=sheet.name))
