"""The end of a bout of madness. How one begins is each edition's own."""

from collections.abc import Sequence
from typing import ClassVar, Literal, TypeVar

from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.steps import Reply, Step
from app.engine.table import Table
from app.features.delusions.reality import BoutToCome, in_or_near_bout
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, _

S = TypeVar("S", bound=Sheet)


class ChooseForm(BoutToCome):
    """The keeper accepts or changes the form of madness that was rolled."""

    asks: ClassVar = "keeper"

    forced: bool = False

    def applies(self, table: Table) -> bool:
        sheet = table.get(Sheet, self.investigator)
        return self.forced or (sheet.insane and not sheet.dead)


class BoutEnded(Fact, tag="percentile.bout_ended"):
    def told(self) -> Telling:
        return Telling(_("The bout is over"), tone="quiet")


def end_bout(play: Play, sheet: S) -> S:
    if sheet.bout is None:
        return sheet
    play.tell(sheet, BoutEnded(), BoutEnded(), None if sheet.bout.rounds is None else BoutEnded())
    return play.put(sheet.but(bout=None))


class BoutEnds(Step, tag="percentile.bout_ends"):
    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        end_bout(play, play.get(Sheet, self.investigator))
        return ()


class EndBout(Command):
    """End a bout now. The insanity goes on."""

    label: ClassVar[Phrase] = _("Ending a bout")

    type: Literal["end_bout"] = "end_bout"
    investigator: Id

    def apply(self, play: Play) -> None:
        sheet = play.get(Sheet, self.investigator)
        if not in_or_near_bout(play.table, sheet):
            raise Refusal(Code.NO_BOUT, _("{name} is not in a bout.", name=sheet.name))
        play.withdraw(ChooseForm, sheet.id)
        end_bout(play, sheet)
