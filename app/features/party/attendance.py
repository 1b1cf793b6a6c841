"""Players who are missing tonight, or who play with no screen."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Seat, lender, seat_of
from app.features.fights.order import Fighter
from app.features.presence.whereabouts import place, whereabouts
from app.features.seating.seating import seat_investigator
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class AttendanceChanged(Fact, tag="attendance_changed"):
    change: Literal["away", "back", "paper", "screen"]

    def told(self) -> Telling:
        texts = {
            "away": _("Is away tonight"),
            "back": _("Is back with the party"),
            "paper": _("Is played on paper"),
            "screen": _("Is played on a screen"),
        }
        return Telling(texts[self.change], tone="quiet")


class SetAway(Command):
    """Leave someone out of all that goes to everyone, until the evening ends. They witness nothing meanwhile."""

    label: ClassVar[Phrase] = _("An absence")

    type: Literal["set_away"] = "set_away"
    investigator: Id
    away: bool = True

    def apply(self, play: Play) -> None:
        sheet, fact = (
            play.get(Investigator, self.investigator),
            AttendanceChanged(change="away" if self.away else "back"),
        )
        if self.away == whereabouts(play.table, sheet.id).away:
            return
        # Told while they are still there to be seen leaving, or once they are there to be seen back.
        place(play, sheet.id, away=False)
        play.tell_all(sheet, fact)
        place(play, sheet.id, away=self.away)
        for fighter in play.table.owned(Fighter, sheet.id) if self.away else ():
            play.remove(fighter)


class SetOnPaper(Command):
    """For a player with no screen: their questions and whispers come to the keeper, to be passed on."""

    label: ClassVar[Phrase] = _("Playing on paper")

    type: Literal["set_on_paper"] = "set_on_paper"
    investigator: Id
    on_paper: bool = True

    def apply(self, play: Play) -> None:
        sheet = play.get(Investigator, self.investigator)
        if self.on_paper != whereabouts(play.table, sheet.id).on_paper:
            place(play, sheet.id, on_paper=self.on_paper)
            play.tell(sheet, AttendanceChanged(change="paper" if self.on_paper else "screen"))


def end_loans(play: Play) -> None:
    for seat in play.table.all(Seat):
        for investigator in seat.lent:
            seat_investigator(play, investigator, seat)


class LendInvestigator(Command):
    """Have another player run an investigator until the evening ends, or with no `seat` give them back now.

    Someone who was away is back with the party once lent.
    """

    label: ClassVar[Phrase] = _("Changing seats")
    undoable: ClassVar[bool] = False

    type: Literal["lend_investigator"] = "lend_investigator"
    investigator: Id
    seat: Id | None = Field(default=None, description="Its player will see all of the sheet, and of its journal.")

    def apply(self, play: Play) -> None:
        sheet = play.get(Investigator, self.investigator)
        home = lender(play.table, sheet.id) or seat_of(play.table, sheet.id)
        if home is None:
            raise Refusal(Code.NO_SEAT, _("{name} has no player to come back to.", name=sheet.name))
        borrower = play.get(Seat, self.seat) if self.seat else home
        seat_investigator(play, sheet.id, borrower, lent_by=None if borrower.id == home.id else home)
        if borrower.id != home.id and whereabouts(play.table, sheet.id).away:
            place(play, sheet.id, away=False)
