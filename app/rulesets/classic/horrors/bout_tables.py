"""The forms that a temporary insanity takes. Each table is in the order of its D10."""

from app.content import load
from app.rulesets.percentile.sheets.sheet import Form

_TABLES = load("classic/bouts", dict[str, dict[str, Form]])
SHORT, LONG = _TABLES["short"], _TABLES["long"]
