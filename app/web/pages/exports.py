"""Files that leave a seat's page."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.web.files.exports import export_campaign
from app.web.files.travellers import export_investigator
from app.web.gate.visitors import by_cookie
from app.web.pages.paths import SEAT

router = APIRouter(prefix=SEAT, include_in_schema=False)


@router.get("/export")
async def download_campaign(request: Request, campaign: str, seat: str) -> Response:
    return await export_campaign(request, campaign, by_cookie(request, seat), zipped=None)


@router.get("/investigators/{id}/export")
async def download_investigator(request: Request, campaign: str, seat: str, id: str) -> Response:
    return await export_investigator(request, campaign, by_cookie(request, seat), id)
