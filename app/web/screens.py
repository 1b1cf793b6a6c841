"""Which screen a seat gets. The page and its socket both ask here, so they cannot disagree."""

from collections.abc import Collection

from app.engine.characters import Investigator
from app.engine.seats import Seat, seat_of
from app.engine.table import Table
from app.features.presence.fallen import has_fallen
from app.store.campaigns import Campaign
from app.views.keeper import keeper_screen
from app.views.memo import Memo
from app.views.party import loans_screen
from app.views.player import invitation_screen, player_screen
from app.views.regions import Screen
from app.views.shared_screen import shared_screen
from app.web.languages import Locale
from app.web.rendering import Page

_TEMPLATES = {
    "keeper": "keeper/page.html",
    "player": "player/page.html",
    "invitation": "join/page.html",
    "screen": "shared_screen/page.html",
}


def page_for(table: Table, seat: Seat, locale: Locale, wanted: str | None, eyes: bool = False) -> Page:
    """The keeper may have no sheet open. A player always has one, if they run anybody."""
    allowed = [
        each.id for each in (table.all(Investigator) if seat.is_keeper else sorted(seat.runs(table), key=has_fallen))
    ]
    shown = wanted if wanted in allowed else None if seat.is_keeper else next(iter(allowed), None)
    watched = eyes and seat.is_keeper
    return Page(
        locale,
        table.ruleset.key,
        table.rules.catalogue,
        table.ruleset.commands,
        seat.is_keeper and not watched,
        shown,
        watched,
    )


def template_for(seat: Seat, page: Page) -> str:
    return _TEMPLATES["player" if page.watched else seat.role]


def screen_for(
    campaign: Campaign, seat: Seat, page: Page, connected: Collection[str], memo: Memo | None = None
) -> Screen:
    memo = memo or Memo()
    table, journal, shown = campaign.table, campaign.recent, page.investigator
    if page.keeper:
        return keeper_screen(table, journal, connected, shown, memo)
    if seat.role == "invitation":
        return invitation_screen(table)
    if seat.role == "screen":
        return shared_screen(table, journal)
    player = seat_of(table, shown) if shown else None
    sheet = player_screen(table, journal, player, shown, memo, page.watched) if player else {}
    return {**sheet, **loans_screen(table, player or seat)}
