"""Putting something on the stage."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Ids
from app.engine.perception import Illusion
from app.engine.play import Play
from app.engine.table import Table
from app.features.board.finds import Find
from app.features.handouts.handouts import Handout
from app.features.pages.pages import Leaf, Page
from app.features.pictures.pictures import Picture
from app.features.presence.whereabouts import present
from app.features.stage.exhibits import Exhibit, replace_exhibit
from app.features.stage.maps import Map
from app.features.stage.views import stage_view
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class Staged(Fact, tag="staged"):
    # Blank unless it is a page.
    title: str = ""
    is_map: bool = False

    def told(self) -> Telling:
        title = self.title or (_("A map") if self.is_map else _("A picture"))
        return Telling(_("On the stage: {title}", title=title), tone="quiet")


class PutOnScreen(Command):
    """Put something on the stage, in place of what is there. Nobody gets a copy. For a map, the answer has its id."""

    label: ClassVar[Phrase] = _("The stage")

    type: Literal["put_on_screen"] = "put_on_screen"
    what: Id | None = Field(
        default=None,
        description="A picture, a map, or the page of a handout, person, place or clue. Left out, it is cleared.",
    )
    handout: Id | None = Field(default=None, description="In place of `what`.")
    as_map: bool = Field(default=False, description="The picture stays hidden, but for what `reveal_area` reveals.")
    on_screen: bool = Field(default=True, description="On the shared screen.")
    phones: Ids = Field(default=(), description="On the screens of these investigators' players.")

    def apply(self, play: Play) -> Made | None:
        what = play.get(Handout, self.handout).id if self.handout else self.what
        if what is None:
            replace_exhibit(play, None)
            return None
        if not (self.on_screen or self.phones):
            raise Refusal(Code.NOBODY, _("Choose the shared screen, or at least one investigator."))
        phones = tuple(play.get(Investigator, id).id for id in self.phones)
        new = self._exhibit(play, what).but(on_screen=self.on_screen, phones=phones)
        if _would_expose_a_delusion(play.table, new):
            play.forbid(Code.FORGED, _("That is part of a delusion, which the stage would give away."))
        replace_exhibit(play, new)
        page = play.table.find(Page, new.page)
        play.note(Staged(title=page.title if page else "", is_map=bool(new.map)))
        return Made(new.map)

    def _exhibit(self, play: Play, what: str) -> Exhibit:
        table = play.table
        if table.find(Handout, what):
            return Exhibit(handout=what)
        if (page := table.find(Leaf, what)) and page.kind != "note":
            return Exhibit(card=Find(page=what, kind=page.kind).reading(page))
        # A picture that has been made a map is always shown as one, or a wrong click would reveal all of it.
        plan = next((each for each in table.all(Map) if what in (each.id, each.picture)), None)
        if plan is None and self.as_map:
            plan = play.add(Map(picture=play.get(Picture, what).id))
        return Exhibit(map=plan.id) if plan else Exhibit(picture=play.get(Picture, what).id)


def _would_expose_a_delusion(table: Table, new: Exhibit) -> bool:
    """Each phone can show its player's own version of a page, but the shared screen shows one version to all."""
    if new.page is None:
        return False
    if any(each.forges(new.page) for each in table.all(Illusion)):
        return True
    true = stage_view(table, new)
    return new.on_screen and any(stage_view(table, new, [each.id]) != true for each in present(table))
