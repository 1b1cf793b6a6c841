"""The same updates over plain HTTP, for a browser whose WebSocket cannot connect.

The page says what it shows, as a digest for each slot, so any worker can answer. The answer waits until one of them
differs. As on the socket, a secret neither changes what is sent nor ends the wait.
"""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from hashlib import blake2s

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from app.engine.views.screens import Screen
from app.web.gate.rates import TooMany
from app.web.gate.visitors import by_cookie, store_of
from app.web.live.following import Follower
from app.web.live.hub import MOST_PAGES_PER_SEAT, Watcher, hub_of
from app.web.live.socket import SEAT_FULL, SERVER_FULL
from app.web.pages.paths import SEAT
from app.web.rendering import Page

router = APIRouter(prefix=SEAT, include_in_schema=False)

LONGEST_WAIT = 20
# So that the keeper does not see a player leave between two requests.
_LINGERS = 1


@router.get("/changes")
async def changes(
    request: Request, campaign: str, seat: str, investigator: str = "", eyes: bool = False, showing: str = ""
) -> Response:
    credentials, hub = by_cookie(request, seat), hub_of(request)
    found = await store_of(request).read(campaign)
    watcher = Watcher(credentials(found.table).seat)
    if hub.is_full or hub.pages_of(campaign, watcher.seat) >= MOST_PAGES_PER_SEAT:
        raise TooMany(SERVER_FULL if hub.is_full else SEAT_FULL, retry_after=3)
    shown = {slot: digest for slot, _dot, digest in (each.partition(".") for each in showing.split())}
    stack, seen = ExitStack(), dict[str, object]()
    try:
        room = stack.enter_context(hub.watching(found, watcher))
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                for page, screen in Follower(request, room, watcher, credentials, investigator or None, eyes).screens():
                    if changed := list(_changed(page, screen, seen, shown)):
                        return JSONResponse(changed)
                    await watcher.dirty.wait()
                return Response(status_code=404)
        return JSONResponse([])
    finally:
        asyncio.get_running_loop().call_later(_LINGERS, stack.close)


def _changed(page: Page, screen: Screen, seen: dict[str, object], shown: Mapping[str, str]) -> Iterator[list[str]]:
    """Each slot's name, digest and HTML. `seen` holds those that were found to be as shown."""
    for slot, regions in screen.items():
        if seen.get(slot) != regions:
            html, seen[slot] = page.regions(regions), regions
            if (digest := blake2s(html.encode(), digest_size=8).hexdigest()) != shown.get(slot):
                yield [slot, digest, html]
