"""One open page: it is sent every region on connecting, and then only those that change."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketDisconnected

from app.engine.views.screens import Screen
from app.refusal import NotFound
from app.store.failures import DATABASE_ERRORS
from app.web.gate.visitors import by_cookie, store_of
from app.web.languages import reader_locale, say
from app.web.live.following import Follower
from app.web.live.hub import MOST_PAGES_PER_SEAT, Watcher, hub_of
from app.web.live.patches import Patch, patches
from app.web.pages.paths import SEAT
from app.words import _

router = APIRouter(prefix=SEAT)

# The page has to be loaded afresh: its seat is closed, or its investigator gone.
RELOAD = 4000
# The page tries again, and meanwhile shows the reason, if there is one. A reason has 123 bytes at most.
TRY_LATER = 1013
SERVER_FULL = _("This server has too many pages open. Trying again…")
SEAT_FULL = _("This seat has too many pages open. Close one of them.")

_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


@router.websocket("/live")
async def live(socket: WebSocket, campaign: str, seat: str, investigator: str = "", eyes: bool = False) -> None:
    await socket.accept()
    credentials = by_cookie(socket, seat)
    try:
        found = await store_of(socket).read(campaign)
        watcher = Watcher(credentials(found.table).seat)
    except NotFound:
        await socket.close(RELOAD)
        return
    except DATABASE_ERRORS:
        await socket.close(TRY_LATER)
        return
    hub = hub_of(socket)
    if hub.is_full or hub.pages_of(campaign, watcher.seat) >= MOST_PAGES_PER_SEAT:
        await socket.close(TRY_LATER, say(SERVER_FULL if hub.is_full else SEAT_FULL, reader_locale(socket)))
        return
    with hub.watching(found, watcher) as room:
        # Or this page would keep the campaign as it was, for as long as it is open.
        del found
        follower = Follower(socket, room, watcher, credentials, investigator or None, eyes)
        tasks = [
            asyncio.create_task(_push(socket, follower, watcher)),
            asyncio.create_task(_answer_pings(socket)),
        ]
        try:
            done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
    # The page went away, or its last ping crossed our goodbye.
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        await asyncio.gather(*done)


async def _push(socket: WebSocket, follower: Follower, watcher: Watcher) -> None:
    sent: Screen = {}
    for page, screen in follower.screens():
        await _send(socket, patches(page, sent, screen))
        sent = screen
        await watcher.dirty.wait()
    await socket.close(RELOAD)


async def _send(socket: WebSocket, frame: list[Patch]) -> None:
    """Apart from `_push`, whose variables last as long as the socket: a first frame is a whole page of HTML."""
    if frame:
        await socket.send_text(_as_json(frame))


async def _answer_pings(socket: WebSocket) -> None:
    """A sleeping phone drops its socket without a word, so the page asks now and then."""
    while (await socket.receive())["type"] == "websocket.receive":
        await socket.send_text("[]")
