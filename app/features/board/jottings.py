"""A player's own note on a card of the board. Like their other notes, no other seat is shown it."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.models.fields import Id, Remark
from app.engine.play import Play
from app.engine.seats import Role, Seat
from app.engine.things import Thing, Visibility
from app.engine.views.screens import Viewer
from app.features.board.cards import cards_of
from app.refusal import NotFound
from app.words import Phrase, _


class Jotting(Thing, tag="jotting"):
    """It outlasts its card, which a redo may bring back."""

    shelf: ClassVar[str] = "jottings"
    counted_as: ClassVar = _("notes on cards")
    undoable: ClassVar[bool] = False
    visibility: ClassVar = Visibility(owner="all")

    card: str
    text: str

    def belongs_to(self, seat: Seat) -> bool:
        return self.owner == seat.id


class Jot(Command):
    """Write a private note on something on one's case board. A blank one rubs it out."""

    label: ClassVar[Phrase] = _("Private notes")
    senders: ClassVar[frozenset[Role]] = frozenset({"player"})
    undoable: ClassVar[bool] = False

    type: Literal["jot"] = "jot"
    card: Id = Field(description="The `id` of a find, a handout or something shared.")
    text: Remark = ""

    def apply(self, play: Play) -> None:
        seat = play.sender.seat
        table = Viewer.of(seat, play.table).table
        cards = (card for who in seat.investigators for card in cards_of(table, who))
        if (card := next((each for each in cards if self.card in each.ids), None)) is None:
            raise NotFound(_("That is not in this campaign, or no longer."))
        for old in play.table.owned(Jotting, seat.id):
            if old.card in card.ids:
                play.remove(old)
        if self.text:
            play.add(Jotting(owner=seat.id, card=card.id, text=self.text))
