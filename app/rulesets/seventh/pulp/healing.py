"""Faster healing for heroes."""

from app.dice.notation import Expression, parse
from app.engine.play import Play
from app.features.presence.whereabouts import present
from app.rulesets.percentile.fights.combat import Care
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.fights.healing import Healing, heal, out_of_danger
from app.rulesets.seventh.fights.wounds import Wounding
from app.rulesets.seventh.options import SeventhOptions
from app.rulesets.seventh.pulp.heroics import heroics_of, talent
from app.rulesets.seventh.rolls.checks import Check
from app.rulesets.seventh.rolls.opposed import Stranger
from app.rulesets.seventh.rolls.ordeals import withdraw_vital_rolls
from app.rulesets.seventh.sheets.sheet import Sheet

CARE = parse("1D4")
POINTS_A_DAY = 2
# The Medicine of whoever cares for them, unless one of the party has more.
DOCTORS_MEDICINE = 50


def _heals_fast(patient: Body) -> bool:
    chosen = patient.rules.options
    return isinstance(patient, Sheet) and isinstance(chosen, SeventhOptions) and chosen.pulp_healing


class PulpHealing(Healing):
    def dice(self, patient: Body, care: Care) -> Expression:
        return CARE if _heals_fast(patient) else super().dice(patient, care)

    def treat(self, play: Play, healer: str, patient: Body, care: Care, check: Check) -> None:
        if (heroics := heroics_of(play.table, patient.id)).reeling:
            play.put(heroics.but(reeling=False))
        if not _heals_fast(patient):
            super().treat(play, healer, patient, care, check)
            return
        best = check.is_extreme_or_better
        points = CARE.most if best else play.dice.roll(healer, "healing", CARE).total
        withdraw_vital_rolls(play, patient.id)
        heal(play, out_of_danger(patient), points, patient.rules.skills.name(care))

    def botch(self, play: Play, patient: Body, care: Care) -> None:
        if _heals_fast(patient) and care == "first_aid" and "dying" in patient.conditions:
            Wounding.of(play.table).die(play, patient)

    def a_day(self, play: Play, sheet: Sheet) -> None:
        gift = talent(play.table, sheet.id, "fast_healer")
        points = POINTS_A_DAY + 1 if gift else POINTS_A_DAY if _heals_fast(sheet) else 1
        if _heals_fast(sheet) and _is_nursed(play, sheet):
            points += 1
        heal(play, sheet, points, gift.name if gift else None)


def _is_nursed(play: Play, sheet: Sheet) -> bool:
    """Make the day's Medicine roll (`treatment`). Rest as well as care counts as a good hospital: a bonus die."""
    if not sheet.cared_for:
        return False
    others = (play.get(Sheet, each.id) for each in present(play.table) if each.id != sheet.id and not each.unable())
    value = max([DOCTORS_MEDICINE, *(each.skill("medicine") for each in others)])
    carer = Stranger(name=sheet.rules.skills.name("medicine"), value=value, bonus=int(sheet.resting))
    roll = carer.rolled(play, "treatment").roll
    return roll is not None and sheet.rules.grade(roll.total, value) == "success"
