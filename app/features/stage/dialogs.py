"""Choosing what to put on the stage, and working on a map."""

from typing import NamedTuple

from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.handouts.handouts import Handout
from app.features.pages.pages import Leaf, Page
from app.features.presence.whereabouts import present
from app.features.stage.exhibits import current_exhibit, has_screen
from app.features.stage.map_views import whole_map_view
from app.features.stage.maps import Map


class Offer(NamedTuple):
    picture: str
    is_map: bool


def can_be_staged(page: Page) -> bool:
    return isinstance(page, Handout | Leaf) and page.kind != "note"


def stage_dialog(viewer: Viewer) -> Context:
    """Offers a page and its pictures. With no page, it offers the maps, the handouts and an upload."""
    table, there = viewer.table, current_exhibit(viewer.table)
    page, maps = table.find(Page, viewer.asked.get("page")), [each.picture for each in table.all(Map)]
    pictures = dict.fromkeys(filter(None, page.pictures_shown)) if page else maps
    return {
        "leaf": page,
        "pages": [each for each in ([page] if page else table.all(Handout)) if can_be_staged(each)],
        "offers": [Offer(id, id in maps) for id in pictures],
        "has_screen": has_screen(table),
        "party": present(table),
        # With no shared screen, every phone is ticked. With one, the last choice is kept.
        "ticked": there.phones if has_screen(table) else [each.id for each in present(table)],
    }


def map_dialog(viewer: Viewer) -> Context:
    plan = viewer.table.get(Map, viewer.asked.get("map"))
    return {"map": plan, "view": whole_map_view(viewer.table, plan), "party": present(viewer.table)}
