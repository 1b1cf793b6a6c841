"""The characteristics by name."""

from collections.abc import Iterable

from app.features.imports.preview import Key
from app.features.imports.remarks import Remarks
from app.words import Term, _, term

NAMES: dict[Key, Term] = {
    "STR": term("STR"),
    "CON": term("CON"),
    "SIZ": term("SIZ"),
    "DEX": term("DEX"),
    "APP": term("APP"),
    "INT": term("INT"),
    "POW": term("POW"),
    "EDU": term("EDU"),
}
ONLY_PEOPLE_HAVE: frozenset[Key] = frozenset({"APP", "EDU"})


def note_missing(keys: Iterable[Key], remarks: Remarks) -> None:
    if listed := tuple(NAMES[key] for key in keys):
        remarks.leave_out(_("No value was found for {characteristics}.", characteristics=listed))
