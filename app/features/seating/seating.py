"""Giving out seats and links, and taking them back."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, Made
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Holding, Role, Seat, is_taken, lender, seat_of, seats_held
from app.engine.table import Table
from app.features.notes.notes import Notes
from app.features.presence.fallen import has_fallen
from app.features.presence.whereabouts import present, whereabouts
from app.refusal import Conflict, Forbidden, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

BROWSERS_PER_SEAT = 30


def hold(play: Play, seat: Seat, browser: str) -> None:
    holdings = _holdings(play, seat)
    if browser not in (each.owner for each in holdings):
        for oldest in holdings[: -BROWSERS_PER_SEAT + 1]:
            play.remove(oldest)
        play.add(Holding(owner=browser, seat=seat.id))


def seat_investigator(play: Play, investigator: str, seat: Seat | None, lent_by: Seat | None = None) -> Made:
    """Give an investigator to a player's seat, or to a new one."""
    for each in play.table.all(Seat):
        others = tuple(id for id in each.lent if id != investigator)
        play.put(each.but(lent=(*others, investigator) if lent_by and each.id == lent_by.id else others))
    if old := seat_of(play.table, investigator):
        play.put(old.but(investigators=tuple(id for id in old.investigators if id != investigator)))
    if seat is None:
        seat = play.add(Seat(role="player").opened_by(play.new_token()))
    elif seat.role != "player":
        raise Refusal(Code.NOT_A_PLAYER, _("Only a player's seat can run an investigator."), field="seat")
    seat = play.table.get(Seat, seat.id)
    play.put(seat.but(investigators=(*seat.investigators, investigator)))
    if old and old.id != seat.id:
        _clear_if_unused(play, play.table.get(Seat, old.id))
    return Made(id=investigator, seat=seat.id, token=seat.token)


def own_seat(play: Play) -> Seat | None:
    """The seat that this browser already plays from. None for the keeper's, which may try several side by side."""
    held = seats_held(play.table, play.sender.browser) if play.sender.browser else []
    if any(seat.is_keeper for seat in held):
        return None
    return next((seat for seat in held if seat.role == "player"), None)


def sit_down(play: Play, made: Made) -> Made:
    # A program keeps no cookie, yet the seat is just as taken.
    hold(play, play.table.get(Seat, made.seat), play.sender.browser or play.new_id())
    return made


def is_free(table: Table, seat: Seat) -> bool:
    """Open to whoever has the invitation. Not if it is revoked, nor if it holds the notes of whoever had it before."""
    return seat.token is not None and not is_taken(table, seat) and not has_notes(table, seat)


def has_notes(table: Table, seat: Seat) -> bool:
    return any(notes.text for notes in table.owned(Notes, seat.id))


def unplayed(table: Table) -> list[Investigator]:
    """Someone who is away, lent or on paper has a player, even one who has never opened their link."""
    here = (each for each in present(table) if not (whereabouts(table, each.id).on_paper or lender(table, each.id)))
    return [each for each in here if (seat := seat_of(table, each.id)) is None or is_free(table, seat)]


class PickInvestigator(Command):
    """Take an investigator whom nobody plays yet: from the invitation, or as a player with nobody left."""

    label: ClassVar[Phrase] = _("Picking an investigator")
    senders: ClassVar[frozenset[Role]] = frozenset({"invitation", "player"})
    undoable: ClassVar[bool] = False

    type: Literal["pick_investigator"] = "pick_investigator"
    investigator: Id

    def apply(self, play: Play) -> Made:
        investigator = play.get(Investigator, self.investigator)
        sender = play.sender.seat
        if sender.role == "player" and not all(map(has_fallen, sender.owns(play.table))):
            raise Forbidden(_("That cannot be done from this seat."))
        seat, mine = seat_of(play.table, investigator.id), sender if sender.role == "player" else own_seat(play)
        if lender(play.table, investigator.id) or not ((seat and seat == mine) or investigator in unplayed(play.table)):
            reason = _(
                "Somebody already plays {name}. If it is you, ask the keeper for your link.", name=investigator.name
            )
            raise Conflict(Code.ALREADY_TAKEN, reason)
        return sit_down(play, seat_investigator(play, investigator.id, mine or seat))


class SeatInvestigator(Command):
    """Hand an investigator to another player, or with no `seat` to a new link."""

    label: ClassVar[Phrase] = _("Changing seats")
    undoable: ClassVar[bool] = False

    type: Literal["seat_investigator"] = "seat_investigator"
    investigator: Id
    seat: Id | None = None

    def apply(self, play: Play) -> Made:
        seat = play.get(Seat, self.seat) if self.seat else None
        return seat_investigator(play, play.get(Investigator, self.investigator).id, seat)


class ReissueLink(Command):
    """Give a seat a new link. The old one stops working, and by default so does every browser that used it."""

    label: ClassVar[Phrase] = _("A new link")
    undoable: ClassVar[bool] = False

    type: Literal["reissue_link"] = "reissue_link"
    seat: Id
    sign_out: bool = Field(default=True, description="With false, the browsers that hold the seat keep it.")

    def apply(self, play: Play) -> Made:
        token = play.new_token()
        seat = play.put(play.get(Seat, self.seat).opened_by(token))
        if self.sign_out:
            _turn_out(play, seat, but=play.sender.browser if seat.is_keeper else None)
        return Made(id=seat.id, seat=seat.id, token=token)


class RevokeLink(Command):
    """Close a player's seat, or the invitation, until it is given a new link."""

    label: ClassVar[Phrase] = _("Revoking a link")
    undoable: ClassVar[bool] = False

    type: Literal["revoke_link"] = "revoke_link"
    seat: Id

    def apply(self, play: Play) -> None:
        seat = play.get(Seat, self.seat)
        if seat.is_keeper:
            raise Refusal(Code.NOT_A_PLAYER, _("The keeper's link can be replaced, but not revoked."), field="seat")
        _turn_out(play, play.put(seat.but(token=None, token_digest="")))


class OpenScreen(Command):
    """Make the link of the shared screen, a seat that only watches. Any earlier one stops working."""

    label: ClassVar[Phrase] = _("A new link")
    undoable: ClassVar[bool] = False

    type: Literal["open_screen"] = "open_screen"

    def apply(self, play: Play) -> Made:
        seat = next((each for each in play.table.all(Seat) if each.role == "screen"), None)
        return ReissueLink(seat=(seat or play.add(Seat(role="screen"))).id).apply(play)


def _holdings(play: Play, seat: Seat) -> list[Holding]:
    return [each for each in play.table.all(Holding) if each.seat == seat.id]


def _turn_out(play: Play, seat: Seat, but: str | None = None) -> None:
    for holding in _holdings(play, seat):
        if holding.owner != but:
            play.remove(holding)


def _clear_if_unused(play: Play, seat: Seat) -> None:
    if (
        not (seat.investigators or seat.lent)
        and not is_taken(play.table, seat)
        and not play.table.owned(Notes, seat.id)
    ):
        _turn_out(play, seat)
        play.remove(seat)
