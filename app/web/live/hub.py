"""The campaigns that have pages open on this worker, and waking those pages."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from app.engine.seats import Seat
from app.refusal import NotFound
from app.store.campaigns import Store
from app.store.failures import DATABASE_ERRORS, cause_of
from app.store.pubsub import Message
from app.store.saving import Campaign

# On each worker.
MOST_PAGES = 5000
MOST_PAGES_PER_SEAT = 50

log = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Watcher:
    seat: Seat
    # A flag, not a queue: a slow phone skips straight to the present.
    dirty: asyncio.Event = field(default_factory=asyncio.Event)
    # Builds its screen for a campaign, and sends nothing.
    prepare: Callable[[Campaign], object] | None = None


@dataclass(slots=True)
class Room:
    campaign: Campaign
    watchers: set[Watcher] = field(default_factory=set)
    # The seats connected to each of the other workers.
    elsewhere: dict[str, set[str]] = field(default_factory=dict)
    deleted: bool = False

    @property
    def here(self) -> list[str]:
        return list({watcher.seat.id for watcher in self.watchers})

    @property
    def connected(self) -> set[str]:
        return set(self.here).union(*self.elsewhere.values())

    def wake(self, keepers_only: bool = False) -> None:
        for watcher in self.watchers:
            if watcher.seat.is_keeper or not keepers_only:
                watcher.dirty.set()


class Hub:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._reading: set[asyncio.Task[None]] = set()
        self.pages = 0

    @property
    def is_full(self) -> bool:
        return self.pages >= MOST_PAGES

    def pages_of(self, campaign: str, seat: Seat) -> int:
        room = self._rooms.get(campaign)
        return sum(watcher.seat.id == seat.id for watcher in room.watchers) if room else 0

    def connected(self, campaign: str) -> set[str]:
        return room.connected if (room := self._rooms.get(campaign)) else set()

    @contextmanager
    def watching(self, campaign: Campaign, watcher: Watcher) -> Iterator[Room]:
        room = self._rooms.setdefault(campaign.id, Room(campaign))
        # A message from another worker may be on its way, and the page must not be judged by a table
        # older than its own.
        self.changed(campaign)
        room.watchers.add(watcher)
        self.pages += 1
        self._tell_presence(room)
        if watcher.seat.is_keeper:
            self._call_the_roll(room)
        # Something may have changed between reading the campaign and entering its room.
        self.read_again(campaign.id)
        try:
            yield room
        finally:
            room.watchers.remove(watcher)
            self.pages -= 1
            self._tell_presence(room)
            if not room.watchers:
                del self._rooms[campaign.id]

    def prepare(self, campaign: Campaign) -> None:
        """While the database saves it. Nothing is shown until it has `changed`, which it may never."""
        for watcher in room.watchers if (room := self._rooms.get(campaign.id)) else ():
            if watcher.prepare:
                watcher.prepare(campaign)

    def changed(self, campaign: Campaign) -> None:
        room = self._rooms.get(campaign.id)
        if room and campaign.version > room.campaign.version:
            room.campaign = campaign
            room.wake()

    def deleted(self, campaign: str) -> None:
        if room := self._rooms.get(campaign):
            room.deleted = True
            room.wake()

    def hear(self, message: Message) -> None:
        if (room := self._rooms.get(message.campaign)) is None:
            return
        match message.subject:
            case "changed":
                self.read_again(message.campaign)
            case "present":
                room.elsewhere[message.worker] = set(message.seats)
                room.wake(keepers_only=True)
            case "roll_call":
                self._tell_presence(room)

    def catch_up(self) -> None:
        for id, room in self._rooms.items():
            self.read_again(id)
            self._tell_presence(room)
            self._call_the_roll(room)

    def _tell_presence(self, room: Room) -> None:
        room.wake(keepers_only=True)
        self._store.pubsub.send("present", room.campaign.id, room.here)

    def _call_the_roll(self, room: Room) -> None:
        room.elsewhere.clear()
        self._store.pubsub.send("roll_call", room.campaign.id)

    def read_again(self, campaign: str) -> None:
        task = asyncio.create_task(self._read(campaign))
        self._reading.add(task)
        task.add_done_callback(self._reading.discard)

    async def _read(self, campaign: str) -> None:
        while campaign in self._rooms:
            try:
                self.changed(await self._store.read(campaign))
                return
            except NotFound:
                self.deleted(campaign)
                return
            except DATABASE_ERRORS as error:
                log.warning("Could not read a campaign for its open pages, trying again: %r", cause_of(error))
                await asyncio.sleep(1)


def hub_of(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub
