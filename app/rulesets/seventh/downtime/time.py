"""What time does to a 7th-edition investigator."""

from app.engine.clock import HOUR
from app.engine.play import Play
from app.engine.steps import Step
from app.rulesets.percentile.downtime.time import PercentileTime, recharged
from app.rulesets.percentile.horrors.insanity import recover
from app.rulesets.seventh.fights.healing import HealingFallsDue
from app.rulesets.seventh.sheets.sheet import Sheet


class SeventhTime(PercentileTime[Sheet]):
    def healing(self, sheet: Sheet) -> Step:
        return HealingFallsDue(investigator=sheet.id)

    def minutes_pass(self, play: Play, sheet: Sheet, minutes: int) -> None:
        play.put(recharged(sheet, minutes, HOUR, 1))

    def rests(self, play: Play, sheet: Sheet, nights: int) -> None:
        sheet = play.put(sheet.but(day=None))
        if sheet.insanity == "temporary":
            recover(play, sheet, "rest")
