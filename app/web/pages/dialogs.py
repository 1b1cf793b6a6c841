"""Opening one of the dialogs that the features declare."""

import asyncio
import sys

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from app.engine.views.screens import Viewer
from app.refusal import Forbidden, NotFound
from app.web.addresses import ADDRESS_COOKIE, Links, links_for
from app.web.files.images import LARGEST_UPLOAD, TOO_LARGE
from app.web.gate.visitors import set_cookie, settings_of
from app.web.languages import reader_locale
from app.web.pages.paths import SEAT, seated
from app.web.rendering import render
from app.web.screens import page_for
from app.words import _

router = APIRouter(prefix=SEAT, include_in_schema=False)


class Host:
    """What a dialog may ask of this server, as against its campaign."""

    largest_picture, picture_too_large = LARGEST_UPLOAD, TOO_LARGE
    python = "py" if sys.platform == "win32" else "python3"

    def __init__(self, request: Request, campaign: str) -> None:
        self._request, self._campaign = request, campaign
        self.lan = settings_of(request).lan

    @property
    def links(self) -> Links:
        return links_for(self._request, self._campaign)


@router.get("/dialogs/{name}")
async def open_dialog(request: Request, name: str, investigator: str | None = None) -> Response:
    campaign, seat = await seated(request)
    if (dialog := campaign.table.ruleset.dialogs.get(name)) is None:
        raise NotFound(_("There is nothing at this address."))
    if seat.role not in dialog.roles:
        raise Forbidden(_("Only the keeper can do that."))
    viewer = Viewer.of(seat, campaign.table, shown=investigator, asked=request.query_params)
    page = page_for(viewer.table, seat, reader_locale(request), investigator)
    host = Host(request, campaign.id)
    # In a thread, since some read the whole case file.
    context = await asyncio.to_thread(dialog.context, viewer)
    response = render(request, dialog.template, page=page, asked=viewer.asked, host=host, **context)
    if (address := viewer.asked.get("address")) and address in host.links.addresses:
        set_cookie(request, response, ADDRESS_COOKIE, address)
    return response
