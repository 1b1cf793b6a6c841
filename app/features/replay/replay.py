"""Playing a lie back: what one investigator saw, beside what was there."""

from itertools import groupby
from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.delusions.delusion import Delusion
from app.features.delusions.reveals import Falsehood
from app.features.notices.notices import Notice, deliver
from app.features.presence.whereabouts import present
from app.features.stage.exhibits import Exhibit, current_exhibit, has_screen, replace_exhibit
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, _

_LONGEST_WORDING = 4000


class Replayed(Fact, tag="replayed"):
    notice: ClassVar = "replay/notice.html"
    exhibit: ClassVar = "replay/exhibit.html"

    name: str
    falsehood: Falsehood
    # Of a document, in Markdown: their version, and the true one.
    read: str = ""
    written: str = ""

    def told(self) -> Telling:
        why = _("{claim} — {truth}", claim=self.falsehood.lie.claim(), truth=self.falsehood.reality)
        return Telling(_("What really happened to {name}", name=self.name), (why,), "mad")

    @property
    def sends_notice(self) -> bool:
        # Its journal line is about no one investigator, so it could not record who has seen a notice.
        return False


class ReplayDelusion(Command):
    """Show everyone one lie beside its truth, in place of the one before. It counts as revealed from then on."""

    label: ClassVar[Phrase] = _("What really happened")

    type: Literal["replay_delusion"] = "replay_delusion"
    delusion: Id
    where: Literal["phones", "screen"] = Field(default="phones", description="Everyone's phone, or the shared screen.")

    def apply(self, play: Play) -> None:
        delusion = play.get(Delusion, self.delusion)
        name = play.get(Investigator, delusion.owner).name
        if delusion.state == "draft":
            raise Conflict(Code.NOTHING_TO_REVEAL, _("That delusion was never planted, or is already revealed."))
        if delusion.state == "active":
            play.forbid(Code.STILL_BELIEVED, _("{name} still believes it. Playing it back ends it.", name=name))
        read, written = (each[:_LONGEST_WORDING] for each in delusion.lie.wordings(play.table))
        fact = Replayed(
            name=name, falsehood=Falsehood(lie=delusion.lie, truth=delusion.truth), read=read, written=written
        )
        delusion.but(replayed=True).end(play, "revealed")
        play.announce(fact)
        _clear(play)
        if self.where == "screen":
            replace_exhibit(play, Exhibit(fact=fact))
        for sheet in present(play.table) if self.where == "phones" else ():
            deliver(play, sheet, fact)


def _clear(play: Play) -> None:
    for notice in play.table.all(Notice):
        if isinstance(notice.fact, Replayed):
            play.remove(notice)
    if isinstance(current_exhibit(play.table).fact, Replayed):
        replace_exhibit(play, None)


def replay_dialog(viewer: Viewer) -> Context:
    """The latest evening first, and each in the order that its lies were told."""
    table = viewer.table
    told = sorted((each for each in table.all(Delusion) if each.state != "draft"), key=lambda each: -each.evening)
    return {
        "evenings": [(number, list(own)) for number, own in groupby(told, lambda each: each.evening)],
        "names": {each.id: each.name for each in table.all(Investigator)},
        "has_screen": has_screen(table),
        "on_screen": isinstance(current_exhibit(table).fact, Replayed),
    }
