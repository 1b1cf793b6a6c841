"""One player's own version of a handout, written while showing the true one."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import GroupCommand, Made
from app.engine.models.fields import Id, PageText, Remark
from app.engine.play import Play
from app.features.delusions.forging import PlantDelusion
from app.features.handouts.handouts import Handout, ShowHandout
from app.features.pages.saving import save_page, with_pictures
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class ShowOwnVersion(GroupCommand):
    """Show a handout, which for one investigator reads otherwise. Answers the delusion's id."""

    label: ClassVar[Phrase] = _("A delusion")

    type: Literal["show_own_version"] = "show_own_version"
    handout: Id
    victim: Id = Field(description="They are shown it too, whether or not they are named.")
    text: PageText = Field(description="Of their version, which is kept as a handout of the same title.")
    truth: Remark = ""
    later: bool = Field(default=False, description="They read the true one first, and theirs from then on.")

    def apply(self, play: Play) -> Made:
        true, victim = play.get(Handout, self.handout), play.get(Investigator, self.victim)
        false = with_pictures(play.table, true.but(id="", text=self.text, file="", imported="", pinned=False))
        if false.told.text.split() == true.told.text.split():
            reason = _("Their version reads the same as the true one, so nothing would change on their phone.")
            raise Refusal(Code.SAME_HANDOUT, reason, field="text")
        lie = PlantDelusion(kind="handout", handout=save_page(play, false).id, instead_of=true.id, truth=self.truth)
        made = lie.but(investigator=victim.id, later=self.later).apply(play)
        ShowHandout(handout=true.id, investigators=(*self.named(play.table), victim.id)).apply(play)
        return made
