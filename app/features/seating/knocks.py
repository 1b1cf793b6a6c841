"""Coming back on a new phone, or at a new address: the player asks, and the keeper lets them in."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, Made
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Role, Seat, lender, players_holding, seat_of, seats_held
from app.engine.table import Table
from app.engine.things import Thing
from app.features.seating.seating import hold
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, _

MOST_KNOCKS = 12


class Knock(Thing, tag="knock"):
    shelf: ClassVar[str] = "knocks"
    undoable: ClassVar[bool] = False

    browser: str
    investigator: str
    # On both screens, so that the keeper can tell whose phone is asking.
    code: str

    def settle(self, play: Play) -> None:
        played = play.table.find(Investigator, self.investigator) and seat_of(play.table, self.investigator)
        if not played or seat_held_for(play.table, self.browser, self.investigator):
            play.remove(self)


def knock_of(table: Table, browser: str | None) -> Knock | None:
    return next((each for each in table.all(Knock) if each.browser == browser), None)


def seat_held_for(table: Table, browser: str, investigator: str) -> Seat | None:
    """The browser's seat that runs this investigator, or has lent them."""
    return next(
        (seat for seat in seats_held(table, browser) if investigator in (*seat.investigators, *seat.lent)), None
    )


def seat_asked_for(table: Table, knock: Knock) -> Seat | None:
    """One who is lent out is still their own player's."""
    return lender(table, knock.investigator) or seat_of(table, knock.investigator)


class AskToRejoin(Command):
    """From the invitation, in a browser: ask the keeper for the seat of an investigator who is already played."""

    label: ClassVar[Phrase] = _("Asking to rejoin")
    senders: ClassVar[frozenset[Role]] = frozenset({"invitation"})
    undoable: ClassVar[bool] = False

    type: Literal["ask_to_rejoin"] = "ask_to_rejoin"
    investigator: Id

    def apply(self, play: Play) -> Made:
        sheet, browser = play.get(Investigator, self.investigator), play.sender.browser
        if browser is None:
            raise Conflict(Code.NO_BROWSER, _("Only a browser can be let back in. A program needs the seat's token."))
        if seat := seat_held_for(play.table, browser, sheet.id):
            return Made(seat=seat.id)
        others = [each for each in play.table.all(Knock) if each.browser != browser]
        for knock in [each for each in play.table.all(Knock) if each not in others[-MOST_KNOCKS + 1 :]]:
            play.remove(knock)
        code = str(play.dice.chance.randint(1000, 9999))
        return Made(play.add(Knock(browser=browser, investigator=sheet.id, code=code)).id)


class AnswerKnock(Command):
    """Let a browser into the seat that it has asked for, or turn it away."""

    label: ClassVar[Phrase] = _("Asking to rejoin")
    undoable: ClassVar[bool] = False

    type: Literal["answer_knock"] = "answer_knock"
    knock: Id
    admit: bool
    sign_out: bool = Field(default=False, description="On admitting it, sign out the player's other browsers.")

    def apply(self, play: Play) -> None:
        knock = play.get(Knock, self.knock)
        play.remove(knock)
        if self.admit and (seat := seat_asked_for(play.table, knock)):
            if seat.token is None:
                raise Conflict(Code.REVOKED, _("That seat's link is revoked. Give it a new one first."))
            for holding in players_holding(play.table, seat) if self.sign_out else ():
                play.remove(holding)
            hold(play, seat, knock.browser)
