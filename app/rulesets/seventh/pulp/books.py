"""Shorter study times for heroes."""

from collections.abc import Sequence

from app.dice.notation import parse
from app.engine.clock import HOUR
from app.engine.play import Play
from app.engine.table import Table
from app.features.books.study import Study
from app.rulesets.seventh.books.books import SeventhBooks
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.heroics import talent
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Words, _

INITIAL_READING = 6 * HOUR
_HALVED_BY = {"skim": "speed_reader", "study": "speed_reader", "spell": "born_caster"}


class PulpBooks(SeventhBooks):
    def minutes(self, play: Play, sheet: Sheet, study: Study) -> int:
        minutes = self._minutes_before_talents(play, sheet, study)
        return minutes // 2 if talent(play.table, sheet.id, _HALVED_BY.get(study.aim, "")) else minutes

    def _minutes_before_talents(self, play: Play, sheet: Sheet, study: Study) -> int:
        if not options(play.table).pulp_study or study.aim == "lookup":
            return super().minutes(play, sheet, study)
        if study.spell:
            return HOUR * play.dice.roll(sheet.id, "duration", parse("1D6" if study.tome else "1D4")).total
        return INITIAL_READING if study.aim == "skim" else super().minutes(play, sheet, study) // 2

    def stakes(self, table: Table, sheet: Sheet, study: Study) -> Sequence[Words]:
        if study.spell and options(table).pulp_study:
            return (_("learned with no roll"),)
        return super().stakes(table, sheet, study)
