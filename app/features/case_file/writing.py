"""Writing a page of any kind. None of it goes in the journal."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command, Made, WritingCommand
from app.engine.models.fields import Folder, FormOnly, Id, Label, Name, PageText
from app.engine.play import Play
from app.engine.table import Table
from app.features.case_file.marks import Mark
from app.features.handouts.handouts import Handout, Style
from app.features.pages.front_matter import seen_as_in
from app.features.pages.pages import Kind, Leaf, Page, digest
from app.features.pages.saving import as_link, save_page
from app.features.pictures.pictures import Picture
from app.features.run_sheet.scenes import Scene
from app.refusal_codes import Code
from app.words import Phrase, _


def blank_page(kind: Kind, title: str) -> Page:
    if kind == "scene":
        return Scene(title=title)
    return (
        Handout(title=title, style="letter", markdown=True) if kind == "handout" else Leaf(title=title, filed_as=kind)
    )


def as_kind(page: Page, kind: Kind) -> Page:
    """The page as another kind. If that kind is on another shelf, it is a new thing with no id yet."""
    if kind == page.kind:
        return page
    new = blank_page(kind, page.title)
    kept = {name: value for name, value in page if name in type(new).model_fields and name != "filed_as"}
    return new.but(**kept).with_body(page.body).but(id=page.id if new.shelf == page.shelf else "")


def is_in_play(table: Table, page: Page) -> bool:
    """Whether a player holds something of it, or a cue needs it."""
    return any(page.id in each.refers_to() for each in table if not isinstance(each, Mark))


def with_fields(page: Page, **fields: object) -> Page:
    """The page with those of the fields that its kind has."""
    return page.but(**{name: value for name, value in fields.items() if name in type(page).model_fields})


class WritePage(WritingCommand):
    """Write a page of the case file in Markdown, or with `page` rewrite one. Its id may change with its kind."""

    label: ClassVar[Phrase] = _("Writing the case file")

    type: Literal["write_page"] = "write_page"
    page: Id | None = None
    title: Name
    kind: Kind = "note"
    text: PageText = ""
    folder: Folder = Field(default="", description="Such as `Act I/The harbour`.")
    seen_as: Label = Field(default="", description="What players know a person, a place or a clue as.")
    picture: Id | None = Field(default=None, description="A portrait, or the picture of a place, clue or handout.")
    style: Style = Field(default="letter", description="For a handout.")
    markdown: bool = Field(default=True, description="For a handout. Without it, the text is shown letter for letter.")
    # The digest of the text that the form was opened on.
    opened_on: FormOnly[Label | None] = None
    # A page that gains a link to this one.
    linked_from: FormOnly[Id | None] = None

    def apply(self, play: Play) -> Made:
        old = play.get(Page, self.page) if self.page else None
        fields = self.model_dump(include={"title", "kind", "text", "folder", "seen_as", "picture", "style", "markdown"})
        if old and not self.whole:
            fields = {name: value for name, value in fields.items() if name in self.model_fields_set}
        if old:
            self._check(play, old, fields.get("kind", old.kind))
        if self.picture:
            play.get(Picture, self.picture)
        page = as_kind(old, fields.get("kind", old.kind)) if old else blank_page(self.kind, self.title)
        page = with_fields(page, **fields).with_body(fields.get("text", page.body))
        if (stated := seen_as_in(page.body)) and stated != seen_as_in(old.body if old else ""):
            page = with_fields(page, seen_as=stated)
        if old and not page.id:
            old.throw_away(play)
        page = save_page(play, page)
        if source := play.table.find(Page, self.linked_from):
            self._link(play, source, page)
        return Made(page.id)

    def _check(self, play: Play, old: Page, kind: Kind) -> None:
        if self.opened_on and old.body != self.text and digest(old.body) != self.opened_on:
            play.forbid(Code.PAGE_CHANGED, _("This page was changed while you were writing. Overrule to replace it."))
        if kind != old.kind and is_in_play(play.table, old):
            reason = _("As another kind of page, it leaves the players' boards, and loses its cues.")
            play.forbid(Code.PAGE_IN_PLAY, reason)

    def _link(self, play: Play, source: Page, page: Page) -> None:
        text = f"{source.body.rstrip()}\n\n[[{as_link(page.title)}]]\n".lstrip("\n")
        WritePage(page=source.id, title=source.title, text=text).apply(play)


class RemovePage(Command):
    """Throw a page away, with its cues and whatever players hold of it."""

    label: ClassVar[Phrase] = _("Throwing a page away")

    type: Literal["remove_page"] = "remove_page"
    page: Id

    def apply(self, play: Play) -> None:
        play.get(Page, self.page).throw_away(play)


class RemoveFolder(Command):
    """Throw away every page of a folder, and of the folders in it."""

    label: ClassVar[Phrase] = _("Throwing a folder away")

    type: Literal["remove_folder"] = "remove_folder"
    folder: Folder = Field(min_length=1)

    def apply(self, play: Play) -> None:
        for page in play.table.all(Page):
            if self.folder and page.is_within(self.folder):
                page.throw_away(play)


class PinPage(Command):
    """Keep a page at the top of the reading pane, or no longer."""

    label: ClassVar[Phrase] = _("Pinning a page")

    type: Literal["pin_page"] = "pin_page"
    page: Id
    pinned: bool = True

    def apply(self, play: Play) -> None:
        play.put(play.get(Page, self.page).but(pinned=self.pinned))
