"""A seat's own page, and the commands sent from it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from fastapi import APIRouter, Request
from pydantic import ValidationError
from starlette.responses import Response

from app.engine.commands import Forecast
from app.engine.perform import read_command
from app.engine.seats import seats_held
from app.engine.setup import Setup
from app.engine.views.screens import Viewer
from app.features.seating.knocks import knock_of, seat_held_for
from app.refusal import Refusal
from app.store.saving import Campaign
from app.web.addresses import links_for
from app.web.commanding import send_command
from app.web.files.pictures import serve_picture, take_picture
from app.web.gate.rates import PLAYERS_ODDS
from app.web.gate.visitors import BROWSER_COOKIE, browser_cookie, browser_of, by_cookie, is_keeper, set_cookie
from app.web.languages import reader_locale
from app.web.live.hub import hub_of
from app.web.pages.forms import form_fields
from app.web.pages.paths import SEAT, go_to, seat_path, seated
from app.web.rendering import render
from app.web.screens import page_for, screen_for, template_for

router = APIRouter(prefix=SEAT, include_in_schema=False)


@router.get("/")
async def seat_page(request: Request, investigator: str | None = None, eyes: bool = False) -> Response:
    campaign, seat = await seated(request)
    page = page_for(campaign.table, seat, reader_locale(request), investigator, eyes)
    screen = screen_for(campaign, seat, page, hub_of(request).connected(campaign.id))
    slots = {name: page.regions(regions) for name, regions in screen.items()}
    title, back = campaign.table.the(Setup).name, _ways_back(request, campaign) if seat.role == "invitation" else {}
    response = render(request, template_for(seat, page), page=page, slots=slots, title=title, back=back)
    set_cookie(request, response, BROWSER_COOKIE, browser_cookie(request))
    return response


def _ways_back(request: Request, campaign: Campaign) -> dict[str, list[str]]:
    """For a phone that scans the invitation again: the address of each seat that it plays from, and who is there."""
    held = (seat for seat in seats_held(campaign.table, browser_of(request) or "") if seat.role == "player")
    return {seat_path(campaign.id, seat.id): [each.name for each in seat.owns(campaign.table)] for seat in held}


@router.post("/commands")
async def command(request: Request, campaign: str, seat: str) -> Response:
    """What a command changes comes back over the socket, like anybody else's."""
    fields = await form_fields(request)
    answer = await send_command(request, campaign, by_cookie(request, seat), fields)
    taken, token = answer["seat"], answer["token"]
    if fields["type"] == "ask_to_rejoin":
        # This browser alone waits for the keeper, and the invitation's socket speaks to all of them.
        return await knock(request, fields["investigator"])
    if taken and not is_keeper(request):
        # A visitor or a player has a new investigator, and goes to their sheet.
        return go_to(request, f"{seat_path(campaign, taken)}?investigator={answer['id']}")
    if taken == seat and token:
        # The keeper has replaced their own link, which is stored nowhere and can be shown only now.
        return render(request, "seating/own_link.html", url=links_for(request, campaign).url(token))
    # The reading pane opens what was written, and offers to undo it.
    return Response(status_code=204, headers={"Lucid-Id": answer["id"] or "", "Lucid-Action": answer["action"] or ""})


@router.get("/knock")
async def knock(request: Request, investigator: str = "") -> Response:
    """Asked again and again by a browser that waits to be let back in. The invitation's socket is not its own."""
    campaign, _seat = await seated(request)
    browser = browser_of(request) or ""
    if seat := seat_held_for(campaign.table, browser, investigator):
        return go_to(request, f"{seat_path(campaign.id, seat.id)}?investigator={investigator}")
    return render(request, "seating/waiting.html", knock=knock_of(campaign.table, browser))


@router.post("/odds")
async def odds(request: Request, brief: bool = False) -> Response:
    """Of the command that a form would send, on the table as this seat perceives it."""
    campaign, seat = await seated(request, PLAYERS_ODDS)
    table, fields = Viewer.of(seat, campaign.table).perceived, await form_fields(request)
    forecasts: Sequence[Forecast] = ()
    # The form may be half filled in.
    with suppress(Refusal, ValidationError):
        command = read_command(table, seat, {**fields, "rolls": {}})
        if seat.is_keeper or set(command.named(table)) <= set(seat.investigators):
            forecasts = await asyncio.to_thread(command.foresee, table)
    return render(request, "rolls/odds.html" if brief else "horrors/odds.html", forecasts=forecasts)


@router.post("/pictures")
async def upload_picture(request: Request, campaign: str, seat: str) -> Response:
    picture = await take_picture(request, campaign, by_cookie(request, seat))
    for_stage = request.query_params.get("for") == "stage"
    return render(request, "stage/new_offer.html" if for_stage else "handouts/picture.html", picture=picture)


@router.get("/pictures/{id}")
async def picture(request: Request, campaign: str, seat: str, id: str) -> Response:
    return await serve_picture(request, campaign, by_cookie(request, seat), id)
