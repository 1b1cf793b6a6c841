"""How often one visitor may do something. Each worker counts for itself, in memory."""

import math
import time
from collections import OrderedDict
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

_REMEMBERED = 50_000
_SIGNS_OF_A_PROXY = ("forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip")


class TooMany(Refusal):
    def __init__(self, reason: Phrase, retry_after: int) -> None:
        super().__init__(Code.TOO_MANY, reason)
        self.retry_after = retry_after


@dataclass(frozen=True, slots=True)
class Rate:
    """All of them may come at once. They are then earned back evenly."""

    most: int
    seconds: int
    reason: Phrase


PLAYERS_COMMANDS = Rate(300, 60, _("This seat is sending too much, too fast. Wait a moment."))
# A form asks for its odds at every change, which must not leave it unable to be sent.
PLAYERS_ODDS = Rate(600, 60, PLAYERS_COMMANDS.reason)
NEW_CAMPAIGNS = Rate(60, 3600, _("Too many campaigns have been made from this address. Wait a minute."))
CALCULATIONS = Rate(600, 60, _("Too many requests have come from this address. Wait a moment."))
WRONG_KEYS = Rate(20, 600, _("Too many wrong keys have come from this address. Wait a minute."))


class Meter:
    def __init__(self) -> None:
        # When each will have earned back all that they have spent.
        self._rested_at: OrderedDict[tuple[Rate, str], float] = OrderedDict()

    def check(self, rate: Rate, who: str, now: float) -> None:
        owed = self._rested_at.get((rate, who), now) - now
        if (wait := owed - rate.seconds * (rate.most - 1) / rate.most) > 0:
            raise TooMany(rate.reason, math.ceil(wait))

    def spend(self, rate: Rate, who: str, now: float) -> None:
        self.check(rate, who, now)
        self._rested_at[rate, who] = max(self._rested_at.pop((rate, who), now), now) + rate.seconds / rate.most
        if len(self._rested_at) > _REMEMBERED:
            self._rested_at.popitem(last=False)


def spend(connection: HTTPConnection, rate: Rate, who: str | None = None) -> None:
    """By default, `who` is the visitor's address."""
    if not _is_direct(connection):
        connection.app.state.meter.spend(rate, who or _address_of(connection), time.monotonic())


def check(connection: HTTPConnection, rate: Rate) -> None:
    if not _is_direct(connection):
        connection.app.state.meter.check(rate, _address_of(connection), time.monotonic())


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _is_direct(connection: HTTPConnection) -> bool:
    """From this very computer. What a proxy or a tunnel brings comes over loopback too, but shows where it has been."""
    headers, public_url = connection.headers, connection.app.state.settings.public_url
    if any(name in headers for name in _SIGNS_OF_A_PROXY) or (public_url and headers.get("origin") == public_url):
        return False
    return is_loopback(_host_of(connection)) and is_loopback(connection.url.hostname or "")


def _host_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _address_of(connection: HTTPConnection) -> str:
    """With IPv6, one household has a whole /64."""
    try:
        address = IPv6Address(_host_of(connection))
    except ValueError:
        return _host_of(connection)
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
