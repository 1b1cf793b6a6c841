"""How Tension looks to its player."""

from app.features.dread.dread import Dread, Madness, Strain
from app.rulesets.metal.horrors.tension import STATES
from app.rulesets.metal.sheets.sheet import COUNTERS, Sheet
from app.words import _


def _strain(sheet: Sheet) -> Strain:
    return Strain(sheet.tension.boxes, sheet.bands("tension")[1])


def _madness(sheet: Sheet) -> Madness | None:
    if sheet.known_insanity(sheet.rules) != "temporary":
        return None
    play = _("You can no longer hide it. Choose one thing that the others notice, and play it until you are calm.")
    return Madness(COUNTERS["tension"], STATES["temporary"], play)


DREAD = Dread(strain=_strain, madness=_madness)
