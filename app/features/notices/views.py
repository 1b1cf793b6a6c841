"""The notices that wait on a screen."""

from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.journal import Fact
from app.engine.perception import perceive
from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer
from app.features.notices.notices import Notice
from app.features.presence.whereabouts import Whereabouts


class NoticeView(NamedTuple):
    id: str
    # None when it is about nobody.
    investigator: str | None
    name: str | None
    fact: Fact
    enclosure: object


def notices(table: Table, investigators: list[str] | None) -> list[NoticeView]:
    """Those for these investigators' player, or with None those for the keeper."""
    views = []
    for notice in table.all(Notice):
        if notice.for_keeper if investigators is None else not notice.for_keeper and notice.owner in investigators:
            sheet, fact = table.find(Investigator, notice.owner), notice.fact
            # As its reader has it, even when it is the keeper who passes it on.
            enclosure = fact.enclosure(perceive(table, [notice.owner or ""]))
            if enclosure or not fact.encloses:
                views.append(NoticeView(notice.id, notice.owner, sheet.name if sheet else None, fact, enclosure))
    return views


def message_slots(viewer: Viewer) -> Screen:
    return {"queue": [Region(f"message-{e.id}", "notices/message.html", e) for e in notices(viewer.table, None)]}


def notice_slots(viewer: Viewer) -> Screen:
    views = sorted(notices(viewer.table, viewer.mine), key=lambda each: not each.fact.urgent)
    return {"notices": [Region(f"notice-{each.id}", each.fact.notice, each) for each in views if each.fact.notice]}


def notes_to_pass(table: Table) -> list[NoticeView]:
    """For those who play on paper."""
    return notices(table, [each.owner or "" for each in table.all(Whereabouts) if each.on_paper])
