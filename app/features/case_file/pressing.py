"""Using a page's buttons, and reading its quotes aloud."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import GroupCommand, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import FormOnly, Id, Name, Remark
from app.engine.play import Play
from app.engine.table import Table
from app.features.case_file.buttons import Button, Quote, buttons_of, pieces_of
from app.features.case_file.marks import Mark, marked
from app.features.notices.notices import deliver
from app.features.pages.pages import Page
from app.features.pages.saving import save_page
from app.features.presence.whereabouts import present
from app.features.run_sheet.cues import Cue
from app.features.stage.exhibits import Exhibit, replace_exhibit
from app.refusal import NotFound, Refusal
from app.words import Phrase, _

_GONE = _("The page no longer says that.")


def button_on(table: Table, page: Page, key: str | None) -> Button:
    if button := next((each for each in buttons_of(table, page) if each.key == key), None):
        return button
    raise NotFound(_GONE)


def quote_on(table: Table, page: Page, key: str | None) -> Quote:
    if quote := next((each for each in pieces_of(table, page) if isinstance(each, Quote) and each.key == key), None):
        return quote
    raise NotFound(_GONE)


def _mark(play: Play, page: Page, key: str) -> None:
    if key not in marked(play.table, page.id):
        play.add(Mark(page=page.id, button=key))


class UseButton(GroupCommand):
    """Send the command of one of a page's buttons, with that command's `rolls`, and mark the button as used."""

    label: ClassVar[Phrase] = _("A cue")

    type: Literal["use_button"] = "use_button"
    page: Id
    button: Id = Field(description="Its `key`.")
    fields: Annotated[dict[Name, Remark | int | bool], Field(max_length=20)] = Field(
        default={}, description="More of that command's, or others in place of the button's own."
    )
    finds: bool = Field(default=True, description="Whether a roll that would find a clue does.")
    secret: FormOnly[bool] = False

    def apply(self, play: Play) -> Made | None:
        page = play.get(Page, self.page)
        button = button_on(play.table, page, self.button)
        act, own = button.order
        own = {name: value for name, value in own.items() if self.finds or name != "clue"}
        if button.loose:
            clue = button.loose.page_in(play.table, page)
            own = {"clue": clue.id or save_page(play, clue).id}
        cue = Cue(scene=page.id, act=act, fields={**own, **self.fields, **({"secret": True} if self.secret else {})})
        _mark(play, page, self.button)
        try:
            return cue.fire(play, self)
        except Refusal as refusal:
            refusal.field = refusal.field and f"fields.{refusal.field}"
            raise


class ReadOut(Fact, tag="read_out"):
    notice: ClassVar = "case_file/read_out.html"
    exhibit: ClassVar = "case_file/read_out_exhibit.html"

    text: str

    def told(self) -> Telling:
        return Telling(_("Read aloud"), tone="quiet", quote=self.text)

    @property
    def sends_notice(self) -> bool:
        # Its journal line is about no one investigator, so it could not record who has seen a notice.
        return False


class ReadAloud(GroupCommand):
    """Put one of a page's block quotes on players' screens."""

    label: ClassVar[Phrase] = _("Read aloud")

    type: Literal["read_aloud"] = "read_aloud"
    page: Id
    quote: Id = Field(description="Its `key`.")
    on_screen: bool = Field(default=False, description="On the shared screen's stage too, or only.")

    def apply(self, play: Play) -> None:
        page = play.get(Page, self.page)
        chosen = [] if self.on_screen and not self.named(play.table) else self.chosen(play, Investigator)
        fact = ReadOut(text=quote_on(play.table, page, self.quote).text)
        if self.on_screen:
            replace_exhibit(play, Exhibit(fact=fact))
        _mark(play, page, self.quote)
        if {each.id for each in chosen} == {each.id for each in present(play.table)}:
            play.announce(fact, [each.id for each in chosen])
        else:
            play.note(fact)
            for sheet in chosen:
                play.tell(sheet, None, fact)
        for sheet in chosen:
            deliver(play, sheet, fact)
