"""Making every phone stir at once, so that a whisper singles nobody out."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.play import Play
from app.engine.seats import run_with
from app.features.notices.notices import Notice, deliver
from app.features.presence.whereabouts import present, whereabouts
from app.words import Phrase, _

Stir = Annotated[bool, Field(description="Everyone else's phone stirs too, with a notice that says nothing.")]


class Stirred(Fact, tag="stirred"):
    notice: ClassVar = "whispers/stirred.html"

    def told(self) -> Telling:
        return Telling(_("Every phone stirs"), tone="quiet")

    @property
    def sends_notice(self) -> bool:
        return False


def stir(play: Play) -> None:
    """Send a decoy notice to every player who has had no notice from this command."""
    notices = play.table.all(Notice)
    told = {each.owner for each in notices if each.action == play.action}
    for stale in (each for each in notices if isinstance(each.fact, Stirred)):
        play.remove(stale)
    for sheet in present(play.table):
        if told.isdisjoint(run_with(play.table, sheet.id)) and not whereabouts(play.table, sheet.id).on_paper:
            deliver(play, sheet, Stirred())
            told.add(sheet.id)
    play.note(Stirred())


class StirPhones(Command):
    """Make every phone buzz, with nothing to tell."""

    label: ClassVar[Phrase] = _("Stirring every phone")

    type: Literal["stir_phones"] = "stir_phones"

    def apply(self, play: Play) -> None:
        stir(play)
