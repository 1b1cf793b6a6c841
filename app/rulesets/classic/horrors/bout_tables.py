"""The forms that a temporary insanity takes. Each table is in the order of its die."""

from app.content import load
from app.rulesets.percentile.horrors.bout_tables import BoutTable
from app.rulesets.percentile.sheets.sheet import Form
from app.words import term

_TABLES = load("classic/bouts", dict[str, dict[str, Form]])
SHORT, LONG = _TABLES["short"], _TABLES["long"]


class ShortBouts(BoutTable):
    key, title, forms = "bouts", term("Bouts of madness"), SHORT


class LongBouts(BoutTable):
    key, title, forms = "long_insanities", term("Long insanities"), LONG


def bout_table(long: bool) -> BoutTable:
    return LongBouts() if long else ShortBouts()


def form_of(kind: str, long: bool, own: Form | None) -> Form:
    return own or bout_table(long).forms[kind]
