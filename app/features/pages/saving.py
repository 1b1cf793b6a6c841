"""Putting a page on the table, with the pictures that its text names."""

import re
from typing import TypeVar

from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import ID
from app.features.pages.markdown import WIKILINK, Target, references
from app.features.pages.names import name_key
from app.features.pages.pages import Page
from app.features.pictures.pictures import Picture
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _

P = TypeVar("P", bound=Page)

# Characters, in all the pages of a campaign.
MOST_TEXT = 20_000_000
_UPLOADED = re.compile(rf"({ID})\.webp")


def save_page(play: Play, page: P) -> P:
    old = play.table.find(Page, page.id)
    page = play.save(with_pictures(play.table, page))
    check_room(play.table)
    if old and name_key(old.title) not in (name_key(page.title), name_key(page.file)):
        _follow_renaming(play, old.title, page)
    return play.get(type(page), page.id)


def with_pictures(table: Table, page: P) -> P:
    """A name is that of an upload, or one that this page or another already has."""
    found = {}
    pages: list[Page] = [page, *table.all(Page)]
    for name in (each.written for each in references(page.body) if each.is_picture):
        uploaded = _UPLOADED.fullmatch(name)
        known = (each.pictures[name] for each in pages if name in each.pictures)
        if picture := table.find(Picture, next(known, uploaded[1] if uploaded else None)):
            found[name] = picture.id
    return page.but(pictures=found)


def check_room(table: Table) -> None:
    pages = table.all(Page)
    if sum(len(each.body) for each in pages) > MOST_TEXT:
        raise Refusal(Code.CAMPAIGN_FULL, _("A case file holds {most} characters of text at most.", most=MOST_TEXT))


def as_link(title: str) -> str:
    """A title without the characters that would end a link. It still matches, since punctuation is ignored."""
    return " ".join(re.sub(r"[\[\]|#\\]", " ", title).split())


def _follow_renaming(play: Play, was: str, page: Page) -> None:
    """Links by its old title are rewritten, unless they may mean another page."""
    key = name_key(was)

    def relinked(found: re.Match[str]) -> str:
        name = Target.of(found["target"]).name
        return found[0].replace(name, as_link(page.title), 1) if name_key(name) == key else found[0]

    pages = play.table.all(Page)
    if not any(key in (name_key(each.title), name_key(each.file)) for each in pages):
        for each in pages:
            if (text := WIKILINK.sub(relinked, each.body)) != each.body:
                play.put(each.with_body(text))
