"""What a seat writes for itself. No other seat is shown it, but it travels in the campaign's file."""

from typing import ClassVar, Literal

from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.models.fields import LongText
from app.engine.play import Play
from app.engine.seats import Role, Seat
from app.engine.things import Thing, Visibility
from app.words import Phrase, _


class Notes(Thing, tag="notes"):
    shelf: ClassVar[str] = "notes"
    undoable: ClassVar[bool] = False
    visibility: ClassVar = Visibility(owner="all")

    text: str

    def belongs_to(self, seat: Seat) -> bool:
        return self.owner == seat.id


class WriteNotes(Command):
    """Replace the seat's private notes."""

    label: ClassVar[Phrase] = _("Private notes")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    undoable: ClassVar[bool] = False

    type: Literal["write_notes"] = "write_notes"
    text: LongText

    def apply(self, play: Play) -> None:
        seat = play.sender.seat.id
        if notes := play.table.owned(Notes, seat):
            play.put(notes[0].but(text=self.text))
        else:
            play.add(Notes(owner=seat, text=self.text))
