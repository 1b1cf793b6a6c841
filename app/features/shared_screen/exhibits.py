"""What the keeper has put on the shared screen. Nothing gets there by itself, so what is missing says nothing."""

from collections.abc import Collection, Hashable
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.journal import AnyFact
from app.engine.models.fields import Id
from app.engine.perception import Illusion, perceive
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.things import RULES_ONLY, THE_ONLY_ONE, Thing
from app.features.handouts.handouts import Copy, Handout
from app.features.presence.whereabouts import present
from app.refusal_codes import Code
from app.words import Phrase, _


class Exhibit(Thing, tag="exhibit"):
    """A handout, or else something that would be a notice on a phone."""

    shelf: ClassVar[str] = "exhibits"
    visibility: ClassVar = RULES_ONLY

    handout: str | None = None
    fact: AnyFact | None = None

    def refers_to(self) -> tuple[str | None, ...]:
        return (self.handout,)

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]

    def settle(self, play: Play) -> None:
        if self.handout and not play.table.find(Handout, self.handout):
            play.remove(self)


def has_screen(table: Table) -> bool:
    return any(seat.role == "screen" and seat.token for seat in table.all(Seat))


def exhibited(table: Table) -> Exhibit:
    return next(iter(table.all(Exhibit)), Exhibit())


def exhibit(play: Play, new: Exhibit | None) -> None:
    for old in play.table.all(Exhibit):
        play.remove(old)
    if new:
        play.add(new)


class PutOnScreen(Command):
    """Put a handout on the shared screen, in place of whatever is there. Nobody gets a copy."""

    label: ClassVar[Phrase] = _("Shared screen")

    type: Literal["put_on_screen"] = "put_on_screen"
    handout: Id | None = Field(default=None, description="Left out, the screen is cleared.")

    def apply(self, play: Play) -> None:
        if self.handout and _would_betray(play.table, play.get(Handout, self.handout)):
            play.forbid(Code.FORGED, _("That handout is part of a delusion, which the shared screen would give away."))
        exhibit(play, Exhibit(handout=self.handout) if self.handout else None)


def _would_betray(table: Table, handout: Handout) -> bool:
    copies = (copy for each in present(table) for copy in table.owned(Copy, each.id) if copy.handout == handout.id)
    read = (perceive(table, [copy.owner or ""]).find(Copy, copy.id) for copy in copies)
    is_misread = any(each and each.handout != handout.id for each in read)
    return is_misread or any(each.forges(handout.id) for each in table.all(Illusion))
