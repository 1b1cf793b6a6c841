"""Who may use this server without a seat: anyone, or those who have the host's creation key."""

from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader

from app.engine.seats import digest
from app.refusal import Refusal
from app.refusal_codes import Code
from app.web.gate.rates import CALCULATIONS, NEW_CAMPAIGNS, WRONG_KEYS, check, spend
from app.web.gate.visitors import settings_of
from app.words import _

KEY_COOKIE = "lucid_creation"

_HEADER = APIKeyHeader(
    name="Creation-Key",
    scheme_name="CreationKey",
    auto_error=False,
    description="Only if the host has set one. Where no seat's token is needed, it may be sent as one instead.",
)
_GivenKey = Annotated[str | None, Depends(_HEADER)]


class KeyNeeded(Refusal):
    def __init__(self, wrong: bool) -> None:
        missing = _("This Lucid asks for its host's creation key. Enter it on the home page, or send it as a header.")
        super().__init__(Code.KEY_NEEDED, _("That is not this Lucid's creation key.") if wrong else missing)


def cookie_for(key: str) -> str:
    """A browser keeps this rather than the key, which the host may use elsewhere."""
    return digest(f"{KEY_COOKIE}:{key}")


def require_key(request: Request, given: str | None = None) -> None:
    if (key := settings_of(request).creation_key) is None:
        return
    if not (proof := cookie_for(given) if given else request.cookies.get(KEY_COOKIE)):
        raise KeyNeeded(wrong=False)
    # Before comparing, or the right guess would still stand out.
    check(request, WRONG_KEYS)
    if not compare_digest(digest(proof), digest(cookie_for(key.get_secret_value()))):
        spend(request, WRONG_KEYS)
        raise KeyNeeded(wrong=bool(given))


def _as_token(request: Request) -> str | None:
    scheme, _space, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" and not request.path_params else None


async def _may_create(request: Request, given: _GivenKey) -> None:
    require_key(request, given or _as_token(request))
    spend(request, NEW_CAMPAIGNS)


async def _may_calculate(request: Request, given: _GivenKey) -> None:
    require_key(request, given or _as_token(request))
    spend(request, CALCULATIONS)


# The `dependencies` of a route that makes a campaign, and of one that needs none.
CREATES = [Depends(_may_create)]
CALCULATES = [Depends(_may_calculate)]
