"""Who is asking: a browser, named by its cookie, or a program with a seat's token."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.engine.commands import ANYONE
from app.engine.seats import Seat, Sender, digest, seat_opened_by, seats_held
from app.engine.setup import Setup
from app.engine.table import Table
from app.refusal import Forbidden
from app.settings import Settings
from app.store.campaigns import Store, no_such_campaign
from app.web.gate.rates import PLAYERS_COMMANDS, Rate, spend
from app.words import Language, _

BROWSER_COOKIE = "lucid_browser"
# The longest that browsers allow. Each visit to a seat renews it.
_COOKIE_SECONDS = 400 * 24 * 3600

# Finds the visitor's seat at a table, or refuses as if there were no such table. The first time, it also
# counts a player's POST against their rate, so that no route can forget to.
Credentials = Callable[[Table], Sender]


@dataclass(frozen=True, slots=True)
class Seated:
    """What the wording of an answer needs to know, once the visitor's seat is found."""

    language: Language
    ruleset: str
    keeper: bool


def seated_as(connection: HTTPConnection) -> Seated | None:
    return getattr(connection.state, "seated", None)


def is_keeper(connection: HTTPConnection) -> bool:
    return (seated := seated_as(connection)) is not None and seated.keeper


def store_of(connection: HTTPConnection) -> Store:
    store: Store = connection.app.state.store
    return store


def settings_of(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


def browser_of(connection: HTTPConnection) -> str | None:
    cookie = connection.cookies.get(BROWSER_COOKIE)
    return digest(cookie) if cookie else None


def browser_cookie(request: Request) -> str:
    return request.cookies.get(BROWSER_COOKIE) or secrets.token_hex(20)


def set_cookie(request: Request, response: Response, name: str, value: str) -> None:
    # Not Secure on a LAN's plain HTTP, where it would never come back.
    public_url = settings_of(request).public_url or ""
    at_public_url = public_url in (request.headers.get("origin"), f"https://{request.url.netloc}")
    secure = request.url.scheme == "https" or (at_public_url and public_url.startswith("https:"))
    response.set_cookie(name, value, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)


def by_cookie(connection: HTTPConnection, seat_id: str, rate: Rate = PLAYERS_COMMANDS) -> Credentials:
    browser = browser_of(connection)

    def sender(table: Table) -> Sender:
        held = seats_held(table, browser) if browser else []
        return _admit(connection, table, next((seat for seat in held if seat.id == seat_id), None), browser, rate)

    return sender


def by_token(connection: HTTPConnection, token: str) -> Credentials:
    return lambda table: _admit(connection, table, seat_opened_by(table, token), None, PLAYERS_COMMANDS)


def keeper_only(seat: Seat) -> None:
    if not seat.is_keeper:
        raise Forbidden(_("Only the keeper can do that."))


def not_a_screen(seat: Seat) -> None:
    if seat.role not in ANYONE:
        raise Forbidden(_("That cannot be done from this seat."))


def _admit(connection: HTTPConnection, table: Table, seat: Seat | None, browser: str | None, rate: Rate) -> Sender:
    if seat is None:
        raise no_such_campaign()
    first = seated_as(connection) is None
    connection.state.seated = Seated(table.the(Setup).language, table.ruleset.key, seat.is_keeper)
    if first and not seat.is_keeper and connection.scope.get("method") == "POST":
        spend(connection, rate, seat.id + seat.token_digest)
    return Sender(seat, browser)
