"""Handouts, and the notices that bring them and whispers to a screen."""

from collections import Counter
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.journal import Fact
from app.engine.perception import perceive
from app.engine.table import Table
from app.features.handouts.handouts import Copy, Handout, HandoutReceived, Style
from app.features.notices.notices import Notice
from app.features.pictures.pictures import Picture


class PictureView(NamedTuple):
    id: str
    width: int
    height: int


class HandoutView(NamedTuple):
    # On a sheet it is the copy's, so that two players cannot compare ids.
    id: str
    title: str
    style: Style
    text: str
    picture: PictureView | None


class NoticeView(NamedTuple):
    id: str
    # None when it is about nobody.
    investigator: str | None
    name: str | None
    fact: Fact
    handout: HandoutView | None


def handout_view(table: Table, id: str, handout: Handout) -> HandoutView:
    picture = table.find(Picture, handout.picture)
    shown = PictureView(picture.id, picture.width, picture.height) if picture else None
    return HandoutView(id, handout.title, handout.style, handout.text, shown)


def folder(table: Table) -> list[HandoutView]:
    """The keeper's."""
    return [handout_view(table, each.id, each) for each in table.all(Handout)]


def numbered_titles(table: Table) -> tuple[tuple[str, str], ...]:
    """A forged version keeps its original's title, so the keeper needs a way to tell them apart."""
    met: Counter[str] = Counter()
    titles = []
    for handout in table.all(Handout):
        met[handout.title] += 1
        titles.append(
            (handout.id, handout.title if met[handout.title] == 1 else f"{handout.title} ({met[handout.title]})")
        )
    return tuple(titles)


def handouts_held(table: Table, investigator: str) -> tuple[HandoutView, ...]:
    return tuple(handout_view(table, c.id, table.get(Handout, c.handout)) for c in table.owned(Copy, investigator))


def notices(table: Table, investigators: list[str] | None) -> list[NoticeView]:
    """Those for these investigators' player, or with None those for the keeper."""
    views = []
    for notice in table.all(Notice):
        if notice.for_keeper if investigators is None else not notice.for_keeper and notice.owner in investigators:
            sheet, fact = table.find(Investigator, notice.owner), notice.fact
            # As its reader has it, even when it is the keeper who passes it on.
            copy = (
                perceive(table, [notice.owner or ""]).find(Copy, fact.handout_copy)
                if isinstance(fact, HandoutReceived)
                else None
            )
            handout = handout_view(table, copy.id, table.get(Handout, copy.handout)) if copy else None
            views.append(NoticeView(notice.id, notice.owner, sheet.name if sheet else None, fact, handout))
    return views
