"""What time does to an investigator in edition 5.5."""

from collections.abc import Sequence

from app.engine.clock import HOUR, Clock
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.table import Table
from app.features.downtime.timekeeper import Due
from app.rulesets.classic.fights.healing import WeekHeals
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.downtime.time import PercentileTime, recharged
from app.rulesets.percentile.fights.wounds import keep
from app.rulesets.percentile.horrors.insanity import recover

RECHARGE = 6 * HOUR


class ClassicTime(PercentileTime[Sheet]):
    def healing(self, sheet: Sheet) -> Step:
        return WeekHeals(investigator=sheet.id)

    def dues(self, sheet: Sheet, table: Table) -> Sequence[Due]:
        asleep = sheet.drained and not sheet.magic_points and sheet.most_magic_points and not sheet.dead
        waking = [Due(table.the(Clock).minute + RECHARGE - sheet.recharge, None)] if asleep else []
        return [*super().dues(sheet, table), *waking]

    def minutes_pass(self, play: Play, sheet: Sheet, minutes: int) -> None:
        sheet = recharged(sheet, minutes, RECHARGE, max(1, sheet.characteristics["POW"] // 4))
        keep(play, sheet.but(drained=False).with_due_conditions() if sheet.drained and sheet.magic_points else sheet)

    def rests(self, play: Play, sheet: Sheet, nights: int) -> None:
        if sheet.insanity == "temporary" and not sheet.long_form:
            recover(play, sheet, "rest")
