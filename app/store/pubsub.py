"""Messages between the workers that share a Postgres database, by LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import asyncpg

from app.store.postgres_address import connection_arguments

CHANNEL = "lucid"
_PATIENCE = 10

log = logging.getLogger(__name__)

# A campaign changed; these seats are connected to it here; who is connected to it?
Subject = Literal["changed", "present", "roll_call"]


@dataclass(frozen=True, slots=True)
class Message:
    worker: str
    subject: Subject
    campaign: str
    seats: Sequence[str]


class PubSub:
    def __init__(self, postgres_url: str | None) -> None:
        self._url = postgres_url
        self._worker = secrets.token_hex(4)
        self._outbox: asyncio.Queue[str] = asyncio.Queue(maxsize=10_000)

    def message(self, subject: Subject, campaign: str, seats: Sequence[str] = ()) -> str:
        return json.dumps([self._worker, subject, campaign, seats])

    def send(self, subject: Subject, campaign: str, seats: Sequence[str] = ()) -> None:
        if self._url:
            with suppress(asyncio.QueueFull):
                self._outbox.put_nowait(self.message(subject, campaign, seats))

    async def listen(self, on_message: Callable[[Message], None], on_connect: Callable[[], None]) -> None:
        """Runs until cancelled. What is sent while it reconnects is lost, so `on_connect` must catch up."""

        def receive(_connection: object, _pid: int, _channel: str, payload: str) -> None:
            if (message := Message(*json.loads(payload))).worker != self._worker:
                on_message(message)

        while self._url:
            connection = None
            try:
                connection = await asyncpg.connect(**connection_arguments(self._url), command_timeout=_PATIENCE)
                await connection.add_listener(CHANNEL, receive)
                on_connect()
                await self._keep_sending(connection)
            except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
                log.warning("Lost the database's notifications, trying again: %s", error)
                await asyncio.sleep(1)
            finally:
                if connection:
                    connection.terminate()

    async def _keep_sending(self, connection: asyncpg.Connection) -> None:
        while True:
            try:
                async with asyncio.timeout(_PATIENCE):
                    message = await self._outbox.get()
            except TimeoutError:
                # A connection that only listens would never notice that it is dead.
                await connection.execute("SELECT 1")
            else:
                await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, message)
