"""The addresses under a seat, and who is asking at one."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from app.engine.seats import Seat
from app.store.saving import Campaign
from app.web.gate.rates import PLAYERS_COMMANDS, Rate
from app.web.gate.visitors import by_cookie, store_of

# The trailing slash lets a page's own addresses be relative: `commands`, `live`, `dialogs/…`.
SEAT = "/play/{campaign}/{seat}"


def seat_path(campaign: str, seat: str) -> str:
    return f"{SEAT}/".format(campaign=campaign, seat=seat)


def go_to(request: Request, path: str) -> Response:
    if "hx-request" in request.headers:
        return Response(status_code=204, headers={"HX-Redirect": path})
    return RedirectResponse(path, 303)


async def seated(request: Request, rate: Rate = PLAYERS_COMMANDS) -> tuple[Campaign, Seat]:
    """Loads and authorises in one call."""
    campaign = await store_of(request).read(request.path_params["campaign"])
    return campaign, by_cookie(request, request.path_params["seat"], rate)(campaign.table).seat
