"""What one open page should be showing, as its campaign changes."""

from collections.abc import Collection, Iterator

from starlette.requests import HTTPConnection

from app.engine.views.memo import Memo
from app.engine.views.screens import Screen
from app.refusal import NotFound
from app.store.saving import Campaign
from app.web.gate.visitors import Credentials
from app.web.languages import reader_locale
from app.web.live.hub import Room, Watcher
from app.web.rendering import Page
from app.web.screens import page_for, screen_for


class Follower:
    def __init__(
        self,
        connection: HTTPConnection,
        room: Room,
        watcher: Watcher,
        credentials: Credentials,
        shown: str | None,
        eyes: bool,
    ) -> None:
        self._room, self._watcher, self._credentials = room, watcher, credentials
        self._shown, self._eyes, self._locale, self._memo = shown, eyes, reader_locale(connection), Memo()
        self._last: tuple[Campaign, Collection[str], tuple[Page, Screen] | None] | None = None

    def screens(self) -> Iterator[tuple[Page, Screen]]:
        """One each time that it is asked. It ends when the page must be loaded afresh."""
        self._watcher.prepare = self._look_at
        try:
            while not self._room.deleted:
                self._watcher.dirty.clear()
                if (seen := self._look_at(self._room.campaign)) is None:
                    return
                yield seen
        finally:
            self._watcher.prepare = None

    def _look_at(self, campaign: Campaign) -> tuple[Page, Screen] | None:
        connected = self._room.connected if self._watcher.seat.is_keeper else ()
        if self._last is None or self._last[0] is not campaign or self._last[1] != connected:
            self._last = campaign, connected, self._build(campaign, connected)
        return self._last[2]

    def _build(self, campaign: Campaign, connected: Collection[str]) -> tuple[Page, Screen] | None:
        try:
            seat = self._credentials(campaign.table).seat
        except NotFound:
            return None
        page = page_for(campaign.table, seat, self._locale, self._shown, self._eyes)
        if page.investigator != self._shown:
            return None
        return page, screen_for(campaign, seat, page, connected, self._memo)
