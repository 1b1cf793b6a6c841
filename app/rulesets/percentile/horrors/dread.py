"""How a loss of Sanity and a bout look to their player."""

from app.features.dread.dread import Dread, Madness, Strain
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import _


def _strain(sheet: Sheet) -> Strain:
    start = sheet.rules.starting_sanity(sheet)
    return Strain(start - sheet.sanity, start)


def _madness(sheet: Sheet) -> Madness | None:
    if not sheet.bout:
        return None
    form = sheet.rules.mind.form(sheet.bout)
    return Madness(_("Bout of madness"), form.name, form.play or form.line, form.draws_on)


DREAD = Dread(strain=_strain, madness=_madness)
