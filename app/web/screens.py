"""Which screen a seat gets. The page and its socket both ask here, so they cannot disagree."""

from collections.abc import Collection

from app.engine.characters import Investigator
from app.engine.seats import Seat, seat_of
from app.engine.table import Table
from app.engine.views.memo import Memo
from app.engine.views.screens import Screen, Viewer
from app.features.presence.fallen import has_fallen
from app.store.saving import Campaign
from app.web.languages import Locale
from app.web.rendering import Page

_TEMPLATES = {
    "keeper": "pages/keeper.html",
    "player": "pages/player.html",
    "invitation": "pages/invitation.html",
    "screen": "pages/shared_screen.html",
}


def page_for(table: Table, seat: Seat, locale: Locale, wanted: str | None, eyes: bool = False) -> Page:
    """The keeper may have no sheet open. A player always has one, if they run anybody."""
    allowed = [
        each.id for each in (table.all(Investigator) if seat.is_keeper else sorted(seat.runs(table), key=has_fallen))
    ]
    shown = wanted if wanted in allowed else None if seat.is_keeper else next(iter(allowed), None)
    watched = eyes and seat.is_keeper
    return Page(locale, table.ruleset, table.rules.catalogue, seat.is_keeper and not watched, shown, watched)


def template_for(seat: Seat, page: Page) -> str:
    return _TEMPLATES["player" if page.watched else seat.role]


def screen_for(
    campaign: Campaign, seat: Seat, page: Page, connected: Collection[str], memo: Memo | None = None
) -> Screen:
    table, shown = campaign.table, page.investigator
    if (looking := seat_of(table, shown or "") if page.watched else seat) is None:
        return {}
    return Viewer.of(
        looking,
        table,
        journal=campaign.recent,
        shown=shown,
        connected=connected,
        watched=page.watched,
        memo=memo or Memo(),
    ).screen()
