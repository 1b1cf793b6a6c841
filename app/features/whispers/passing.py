"""Notes that pass from one player to another. The keeper reads them too."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Paragraph
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Choice
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.notices.notices import deliver
from app.features.presence.whereabouts import party, witnesses
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class NotePassed(Fact, tag="note_passed"):
    to: str
    text: str

    def told(self) -> Telling:
        return Telling(_("Passes a note to {name}", name=self.to), tone="quiet", quote=self.text)


class NoteReceived(Fact, tag="note_received"):
    notice: ClassVar = "whispers/note.html"
    urgent: ClassVar = True

    writer: str
    text: str

    def told(self) -> Telling:
        return Telling(_("A note from {name}", name=self.writer), quote=self.text)


def check_within_reach(play: Play, writer: Investigator, reader: Investigator, field: str) -> None:
    if writer.id == reader.id or not {writer.id, reader.id} <= {each.id for each in party(play.table)}:
        raise Refusal(Code.INVALID, _("Choose someone else."), field=field)
    if reader.id not in witnesses(play.table, writer.id):
        play.forbid(Code.APART, _("{name} is not there.", name=(reader if field == "to" else writer).name))


def hand_note(play: Play, reader: Investigator, writer: str, text: str, keeper: Fact | None = None) -> None:
    """A forged note comes through here too: only the keeper's line differs."""
    fact = NoteReceived(writer=writer, text=text)
    play.tell(reader, keeper or fact, fact)
    deliver(play, reader, fact)


class PassNote(Command):
    """Pass a note to an investigator who is there. The keeper reads it, and nobody else knows of it."""

    label: ClassVar[Phrase] = _("Pass a note")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    is_writing: ClassVar[bool] = True

    type: Literal["pass_note"] = "pass_note"
    investigator: Id = Field(description="Its writer.")
    to: Id
    text: Paragraph

    def apply(self, play: Play) -> None:
        writer, reader = play.sheet(Investigator, self.investigator), play.get(Investigator, self.to)
        check_within_reach(play, writer, reader, "to")
        play.tell(writer, None, NotePassed(to=reader.name, text=self.text))
        hand_note(play, reader, writer.name, self.text)


def note_dialog(viewer: Viewer) -> Context:
    """A player writes as their investigator. The keeper writes to the one whose sheet is open."""
    near = witnesses(viewer.truth, viewer.sheet.id) - {viewer.sheet.id}
    return {"sheet": viewer.sheet, "near": [Choice(e.id, e.name) for e in party(viewer.perceived) if e.id in near]}
