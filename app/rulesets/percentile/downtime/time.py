"""What time does to an investigator in either edition."""

from abc import abstractmethod
from collections.abc import Sequence

from app.engine.play import Play
from app.engine.steps import Reply, Step
from app.engine.table import Table
from app.features.downtime.timekeeper import Due, Timekeeper
from app.rulesets.percentile.downtime.treatment import MonthEnds, Treatment
from app.rulesets.percentile.fights.wounds import ComesRound
from app.rulesets.percentile.horrors.bouts import BoutEnds, ChooseForm, end_bout
from app.rulesets.percentile.horrors.insanity import InsanityEnds
from app.rulesets.percentile.horrors.mind import S
from app.rulesets.percentile.sheets.sheet import Sheet


class PercentileTime(Timekeeper[S]):
    @abstractmethod
    def healing(self, sheet: S) -> Step: ...

    def dues(self, sheet: S, table: Table) -> Sequence[Due]:
        treatments = [each for each in table.owned(Treatment, sheet.id) if each.goes_on(table)]
        dues = [Due(each.due, MonthEnds(investigator=sheet.id, treatment=each.id)) for each in treatments]
        if sheet.bout and sheet.bout.until is not None:
            dues.append(Due(sheet.bout.until, BoutEnds(investigator=sheet.id)))
        if sheet.insane_until is not None:
            dues.append(Due(sheet.insane_until, InsanityEnds(investigator=sheet.id)))
        if sheet.wakes_at is not None:
            dues.append(Due(sheet.wakes_at, ComesRound(investigator=sheet.id)))
        if sheet.heals_at is not None:
            dues.append(Due(sheet.heals_at, self.healing(sheet)))
        return dues

    def round_ends(self, play: Play, sheet: S) -> None:
        if sheet.bout and sheet.bout.rounds == 1:
            end_bout(play, sheet)
        elif sheet.bout and sheet.bout.rounds:
            play.put(sheet.but(bout=sheet.bout.but(rounds=sheet.bout.rounds - 1)))

    def clock_moves(self, play: Play, sheet: S) -> None:
        for undecided in play.waiting(ChooseForm, sheet.id):
            # The keeper has not chosen a form, so the one that was rolled stands.
            play.remove(undecided)
            play.take(undecided.step, Reply())
        now = play.get(Sheet, sheet.id)
        if now.bout and now.bout.rounds:
            end_bout(play, now)


def recharged(sheet: S, minutes: int, period: int, points: int) -> S:
    """The sheet after so many minutes of regaining `points` magic points each `period`."""
    missing = sheet.most_magic_points - sheet.magic_points
    if missing <= 0 or sheet.dead:
        return sheet
    periods, left = divmod(sheet.recharge + minutes, period)
    gained = min(missing, periods * points)
    return sheet.adjusted("magic_points", gained).but(recharge=left if gained < missing else 0)
