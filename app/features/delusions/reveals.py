"""Ending delusions: quietly, or by showing the player what was false."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.features.delusions.delusion import AnyLie, Delusion
from app.features.notices.notices import Notice, deliver
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, Words, _


class Falsehood(Frozen):
    lie: AnyLie
    truth: str

    @property
    def reality(self) -> Words:
        if self.truth and self.lie.hides_someone:
            return _("{who} {truth}", who=self.lie.reality(), truth=self.truth)
        return self.truth or self.lie.reality()


class Revealed(Fact, tag="revealed"):
    notice: ClassVar = "delusions/reveal.html"

    falsehoods: tuple[Falsehood, ...]

    def told(self) -> Telling:
        if not self.falsehoods:
            return Telling(_("Finds nothing amiss"), tone="good")
        why = (_("{claim} — {truth}", claim=each.lie.claim(), truth=each.reality) for each in self.falsehoods)
        return Telling(_("Sees what was false"), tuple(why), "good", listed=True)


class DelusionForgotten(Fact, tag="delusion_forgotten"):
    lie: AnyLie

    def told(self) -> Telling:
        return Telling(_("A delusion is struck from the record"), tone="quiet", quote=self.lie.claim())


def reveal(play: Play, sheet: Investigator, delusions: Sequence[Delusion]) -> None:
    for delusion in delusions:
        delusion.end(play, "revealed")
        for notice in play.table.owned(Notice, sheet.id):
            if notice.action == delusion.sprung_in:
                play.remove(notice)
    fact = Revealed(falsehoods=tuple(Falsehood(lie=each.lie, truth=each.truth) for each in delusions))
    play.tell_player(sheet, fact)
    deliver(play, sheet, fact)


class LiftDelusion(Command):
    """End one delusion. Lifted quietly, a draft or one that has already faded is forgotten."""

    label: ClassVar[Phrase] = _("Lifting a delusion")

    type: Literal["lift_delusion"] = "lift_delusion"
    delusion: Id
    reveal: bool = Field(default=False, description="Show the player that it was false.")

    def apply(self, play: Play) -> None:
        delusion = play.get(Delusion, self.delusion)
        sheet = play.get(Investigator, delusion.owner)
        if delusion.state == "revealed" or (self.reveal and delusion.state == "draft"):
            raise Conflict(Code.NOTHING_TO_REVEAL, _("That delusion was never planted, or is already revealed."))
        if self.reveal:
            reveal(play, sheet, [delusion])
        elif delusion.state == "active":
            delusion.fade(play)
        else:
            play.remove(delusion)
            play.tell(sheet, DelusionForgotten(lie=delusion.lie))
