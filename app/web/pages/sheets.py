"""A sheet's portrait, and its printout."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.engine.clock import Clock
from app.engine.setup import Setup
from app.engine.views.screens import Viewer
from app.features.printing.whole_sheet import whole_sheet
from app.features.sheets.display import SheetDisplay
from app.web.files.pictures import take_picture
from app.web.gate.visitors import by_cookie, keeper_only
from app.web.languages import reader_locale
from app.web.pages.paths import SEAT, seated
from app.web.rendering import render
from app.web.screens import page_for

router = APIRouter(prefix=SEAT, include_in_schema=False)


@router.post("/portraits")
async def upload_portrait(request: Request, campaign: str, seat: str) -> Response:
    picture = await take_picture(request, campaign, by_cookie(request, seat), portrait=True)
    return render(request, "creation/chosen_portrait.html", portrait=picture.id)


@router.get("/print")
async def printout(request: Request, investigator: str, truth: bool = False) -> Response:
    """Paper ends up in a player's hands, so even the keeper gets the truth only by asking for it."""
    campaign, seat = await seated(request)
    if truth:
        keeper_only(seat)
    seat.require(investigator)
    viewer = Viewer.of(seat, campaign.table, shown=investigator)
    if seat.is_keeper and not truth:
        viewer = Viewer.as_player_of(campaign.table, investigator)
    table, sheet = viewer.table, viewer.sheet
    return render(
        request,
        "printing/page.html",
        page=page_for(table, seat, reader_locale(request), investigator),
        sheet=whole_sheet(viewer),
        signs=SheetDisplay.of(table).own_signs(sheet),
        armour=sheet.armour_dice or sheet.armour,
        campaign=table.the(Setup).name,
        rules=table.ruleset.name,
        now=table.the(Clock).now,
        truth=truth,
    )
