"""The characteristics by name."""

from collections.abc import Iterable

from app.features.imports.preview import Key
from app.features.imports.remarks import Remarks
from app.words import Term, _

NAMES: dict[Key, Term] = {
    "STR": Term("STR", "FOR"),
    "CON": Term("CON", "CON"),
    "SIZ": Term("SIZ", "TAI"),
    "DEX": Term("DEX", "DEX"),
    "APP": Term("APP", "APP"),
    "INT": Term("INT", "INT"),
    "POW": Term("POW", "POU"),
    "EDU": Term("EDU", "ÉDU"),
}
ONLY_PEOPLE_HAVE: frozenset[Key] = frozenset({"APP", "EDU"})


def note_missing(keys: Iterable[Key], remarks: Remarks) -> None:
    if names := [NAMES[key] for key in keys]:
        listed = Term(", ".join(name.en for name in names), ", ".join(name.fr for name in names))
        remarks.leave_out(_("No value was found for {characteristics}.", characteristics=listed))
