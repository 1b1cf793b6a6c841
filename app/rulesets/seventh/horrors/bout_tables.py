"""The forms that a bout of madness takes. Each table is in the order of its die."""

from collections.abc import Mapping

from app.content import load
from app.engine.rules import Rules
from app.rulesets.percentile.horrors.bout_tables import BoutTable
from app.rulesets.percentile.sheets.sheet import Form
from app.words import term

_TABLES = load("seventh/bouts", dict[str, dict[str, Form]])
IN_COMPANY, ALONE = _TABLES["in_company"], _TABLES["alone"]


class BoutsInCompany(BoutTable):
    key, title, forms = "bouts", term("Bouts in company"), IN_COMPANY


class BoutsAlone(BoutTable):
    key, title, forms = "bouts_alone", term("Bouts alone"), ALONE


def bout_table(alone: bool) -> BoutTable:
    return BoutsAlone() if alone else BoutsInCompany()


def forms(rules: Rules, alone: bool) -> Mapping[str, Form]:
    """Alone, the keeper may narrate from either table."""
    own, others = bout_table(alone).entries(rules), BoutsInCompany().entries(rules)
    return {**own, **{kind: form for kind, form in others.items() if kind not in own}}


def shipped_form(kind: str, alone: bool) -> Form | None:
    return (ALONE.get(kind) if alone else None) or IN_COMPANY.get(kind)


def form_of(kind: str, alone: bool, own: Form | None) -> Form:
    return own or shipped_form(kind, alone) or IN_COMPANY[kind]
