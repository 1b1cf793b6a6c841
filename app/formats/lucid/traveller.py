"""An investigator between two campaigns, and their file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.models.rewriting import ids_within, mentions, renamed, shifted
from app.engine.models.tagged import to_json
from app.engine.ruleset import Ruleset
from app.engine.table import Table
from app.engine.things import Thing
from app.features.delusions.delusion import Delusion
from app.formats.lucid.entries import Unsound, entry, parts
from app.formats.lucid.envelope import INVESTIGATOR, seal, unseal
from app.formats.lucid.pictures import Pictures, read_pictures, write_pictures
from app.formats.lucid.soundness import read_things
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

MOST_THINGS = 2000


@dataclass(frozen=True, slots=True)
class Traveller:
    ruleset: Ruleset
    sheet: Investigator
    # What they own, and what that refers to. Minutes are counted from the moment they left.
    luggage: Sequence[Thing]
    pictures: Pictures


def reached(start: Iterable[Thing], among: Mapping[str, Thing]) -> dict[str, Thing]:
    """Those things, and all that they lead to."""
    found = {thing.id: thing for thing in start}
    queue = list(found.values())
    while queue:
        for id in mentions(queue.pop()):
            if id in among and id not in found:
                found[id] = among[id]
                queue.append(among[id])
    return found


def packed(table: Table, sheet: Investigator) -> list[Thing]:
    """The truth, sheet first. What needs something that cannot come, such as another investigator, stays behind."""
    movable = {
        each.id: each
        for each in table
        if each.travels
        and each.owner in (None, sheet.id)
        and not isinstance(each, Investigator)
        and not (isinstance(each, Delusion) and each.state == "revealed")
    }
    while stuck := [
        t for t in movable.values() if any(id and id != sheet.id and id not in movable for id in t.refers_to())
    ]:
        for thing in stuck:
            del movable[thing.id]
    found = reached([sheet, *(each for each in movable.values() if each.owner)], movable)
    ordered = sorted(found.values(), key=lambda each: (each is not sheet, each.rank))
    return [shifted(each, -table.the(Clock).minute) for each in ordered]


def write_traveller(ruleset: Ruleset, things: Sequence[Thing], pictures: Pictures) -> bytes:
    """Numbered afresh, so that no id or gap between ranks tells of what was left out, or of what is false."""
    old = dict.fromkeys(id for thing in things for id in ids_within(thing))
    ids = {id: f"{number:016x}" for number, id in enumerate(old, 1)}
    written = {
        "things": [to_json(renamed(thing, ids).but(rank=rank)) for rank, thing in enumerate(things)],
        "pictures": write_pictures({ids[id]: data for id, data in pictures.items()}),
    }
    return seal(INVESTIGATOR, ruleset, written)


def read_traveller(data: bytes, destination: Table) -> Traveller:
    """The file holds no options, so its sheet is checked against those of the campaign that it comes to."""
    if len(data) > INVESTIGATOR.largest:
        raise Refusal(Code.TOO_LARGE, INVESTIGATOR.too_large)
    ruleset, document = unseal(INVESTIGATOR, data)
    entries, pictures = parts(document, "things", "pictures")
    if len(entries) > MOST_THINGS:
        raise Refusal(Code.TOO_LARGE, _("That file holds more entries than Lucid takes."))
    things = read_things(entries, ruleset, destination.rules if destination.ruleset is ruleset else None)
    sheets = [each for each in things if isinstance(each, Investigator)]
    if len(sheets) != 1:
        raise Unsound(_("That file should hold one investigator, and holds {n}.", n=len(sheets)))
    (sheet,) = sheets
    for index, thing in enumerate(things):
        with entry("things", index):
            if not thing.travels or thing.owner not in (None, sheet.id):
                raise Unsound(_("“{name}” does not belong here.", name=thing.tag))
    luggage = sorted((each for each in things if each is not sheet), key=lambda each: each.rank)
    return Traveller(ruleset, sheet, luggage, read_pictures(pictures, things))
