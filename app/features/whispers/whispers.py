"""Private words, from the keeper to a player and back."""

from typing import ClassVar, Literal

from app.engine.characters import Investigator
from app.engine.commands import Command, PrivateCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Paragraph
from app.engine.play import Play
from app.engine.seats import Role
from app.features.notices.notices import deliver
from app.features.whispers.stirring import Stir, stir
from app.words import Phrase, _


class Whispered(Fact, tag="whispered"):
    notice: ClassVar = "whispers/notice.html"
    urgent: ClassVar = True

    text: str

    def told(self) -> Telling:
        return Telling(_("A whisper"), quote=self.text)


class MessageSent(Fact, tag="message_sent"):
    text: str

    def told(self) -> Telling:
        return Telling(_("To the keeper"), quote=self.text)


def whisper(play: Play, sheet: Investigator, text: str, keeper: Fact | None = None) -> None:
    """A false whisper comes through here too: only the keeper's line differs."""
    fact = Whispered(text=text)
    play.tell(sheet, keeper or fact, fact)
    deliver(play, sheet, fact)


class Whisper(PrivateCommand):
    """Tell one or several players something that the others do not hear."""

    label: ClassVar[Phrase] = _("A whisper")
    cue_kind: ClassVar = "whisper"
    cue_label: ClassVar = ("text",)

    type: Literal["whisper"] = "whisper"
    text: Paragraph
    stir: Stir = False

    def apply(self, play: Play) -> None:
        for sheet in self.chosen(play, Investigator):
            whisper(play, sheet, self.text)
        if self.stir:
            stir(play)


class MessageKeeper(Command):
    """Pass the keeper a note."""

    label: ClassVar[Phrase] = _("A message to the keeper")
    senders: ClassVar[frozenset[Role]] = frozenset({"player"})
    is_writing: ClassVar[bool] = True

    type: Literal["message_keeper"] = "message_keeper"
    investigator: Id
    text: Paragraph

    def apply(self, play: Play) -> None:
        sheet, fact = play.sheet(Investigator, self.investigator), MessageSent(text=self.text)
        play.tell_player(sheet, fact)
        deliver(play, sheet, fact, for_keeper=True)
