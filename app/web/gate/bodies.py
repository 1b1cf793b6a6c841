"""How much of a request is read, and how much memory the files being read may take between them."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope

from app.features.imports.limits import FILE_TOO_LARGE, LARGEST_FILE
from app.formats.lucid.envelope import CAMPAIGN
from app.refusal_codes import Code
from app.web.files.images import LARGEST_UPLOAD, TOO_LARGE
from app.web.files.importing.uploads import IMPORT_TOO_LARGE, LARGEST_IMPORT
from app.web.files.scenarios.unpacking import LARGEST_SCENARIO, SCENARIO_TOO_LARGE
from app.web.gate.rates import TooMany
from app.web.gate.refusals import Unread
from app.words import Phrase, _

# Enough for the longest page, sent by a form in any script.
LARGEST_REQUEST = 1024 * 1024
# The bytes of all the files that a worker is receiving or has yet to deal with.
MOST_IN_HAND = 300_000_000
LONGEST_SILENCE = 60


@dataclass(frozen=True, slots=True)
class _Limit:
    largest: int
    too_large: Phrase
    # It goes to disk as it arrives.
    is_spooled: bool = False


_PLAIN = _Limit(LARGEST_REQUEST, _("That is more than Lucid takes in one request."))
# What takes a file, by the end of its address.
_FILES = {
    "/pictures": _Limit(LARGEST_UPLOAD, TOO_LARGE),
    "/portraits": _Limit(LARGEST_UPLOAD, TOO_LARGE),
    "/imports": _Limit(LARGEST_IMPORT, IMPORT_TOO_LARGE),
    "/imports/preview": _Limit(LARGEST_FILE, FILE_TOO_LARGE),
    "/case-file": _Limit(LARGEST_SCENARIO, SCENARIO_TOO_LARGE),
    "/campaigns/import": _Limit(CAMPAIGN.largest, CAMPAIGN.too_large, is_spooled=True),
}
_BUSY = _("The server is busy with other large files. Try again in a minute.")
_STALLED = _("That request stopped arriving before its end.")


@dataclass(slots=True)
class Uploads:
    """What a worker's files take between them."""

    # In memory, and on disk.
    in_hand: Counter[bool] = field(default_factory=Counter)
    # Once opened, a file takes many times its size, so those of one kind take turns.
    turns: dict[_Limit, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))


class Body:
    """Starlette has a size limit of its own, but its refusal is neither JSON nor in the reader's language."""

    def __init__(self, scope: Scope, receive: Receive, uploads: Uploads) -> None:
        self._scope, self._receive, self._uploads = scope, receive, uploads
        self._limit = next((each for ending, each in _FILES.items() if scope["path"].endswith(ending)), _PLAIN)
        self._read = self._held = 0
        self._finished = self._has_turn = False

    async def receive(self) -> Message:
        """Nothing is held until the route, having checked who is asking, calls this."""
        if self._finished:
            return await self._receive()
        if not self._read:
            self._make_sure_of(int(Headers(scope=self._scope).get("content-length", 0)))
        message = await _unless_stalled(self._receive)
        size, self._finished = len(message.get("body", b"")), not message.get("more_body")
        self._make_sure_of(size)
        self._read += size
        if self._limit is not _PLAIN:
            self._held += size
            self._uploads.in_hand[self._limit.is_spooled] += size
            if self._finished:
                self._has_turn = await self._uploads.turns[self._limit].acquire()
        return message

    def close(self) -> None:
        self._uploads.in_hand[self._limit.is_spooled] -= self._held
        if self._has_turn:
            self._uploads.turns[self._limit].release()
        self._held, self._has_turn = 0, False

    def _make_sure_of(self, more: int) -> None:
        if self._read + more > self._limit.largest:
            raise Unread(413, Code.TOO_LARGE, self._limit.too_large)
        room = self._limit.largest if self._limit.is_spooled else MOST_IN_HAND
        if self._limit is not _PLAIN and self._uploads.in_hand[self._limit.is_spooled] + more > room:
            raise TooMany(_BUSY, retry_after=60)


async def _unless_stalled(receive: Receive) -> Message:
    try:
        async with asyncio.timeout(LONGEST_SILENCE):
            return await receive()
    except TimeoutError:
        raise Unread(408, Code.STALLED, _STALLED) from None
