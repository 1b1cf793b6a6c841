"""The forms that a bout of madness takes. Each table is in the order of its D10."""

from app.content import load
from app.rulesets.percentile.sheets.sheet import Form

_TABLES = load("seventh/bouts", dict[str, dict[str, Form]])
IN_COMPANY, ALONE = _TABLES["in_company"], _TABLES["alone"]


def forms(alone: bool) -> dict[str, Form]:
    """Alone, the keeper may narrate from either table."""
    return ALONE | {kind: form for kind, form in IN_COMPANY.items() if kind not in ALONE} if alone else IN_COMPANY
