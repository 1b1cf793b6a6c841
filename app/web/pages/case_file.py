"""The keeper's reading pane. It fetches one of these views for each place in its history."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import HTMLResponse, Response

from app.engine.perform import read_command
from app.engine.play import Play
from app.engine.seats import Sender
from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.case_file.search import LONGEST_SEARCH, excerpt, search
from app.features.case_file.views import contents, pins, reading, text_of, writing
from app.features.pages.pages import Page
from app.refusal import NotFound
from app.web.chance import CHANCE
from app.web.gate.visitors import keeper_only
from app.web.languages import reader_locale, say
from app.web.pages.dialogs import Host
from app.web.pages.forms import form_fields
from app.web.pages.paths import SEAT, seated
from app.web.rendering import render
from app.web.screens import page_for
from app.words import _

router = APIRouter(prefix=f"{SEAT}/case", include_in_schema=False)

_VIEWS: dict[str, Callable[[Viewer], Context]] = {"contents": contents, "read": reading, "write": writing}


async def keeper_at(request: Request) -> Viewer:
    campaign, seat = await seated(request)
    keeper_only(seat)
    return Viewer.of(seat, campaign.table, asked=request.query_params)


def pane(request: Request, viewer: Viewer, name: str, **context: object) -> HTMLResponse:
    page = page_for(viewer.table, viewer.seat, reader_locale(request), None)
    host = Host(request, request.path_params["campaign"])
    return render(request, name, page=page, asked=viewer.asked, host=host, pins=pins(viewer.table), **context)


@router.get("/search")
async def search_view(request: Request, words: Annotated[str, Query(max_length=LONGEST_SEARCH)] = "") -> Response:
    viewer, locale = await keeper_at(request), reader_locale(request)
    found = search(viewer, words, lambda text: say(text, locale))
    return pane(request, viewer, "case_file/search.html", results=[(each, excerpt(each, words)) for each in found])


@router.post("/preview")
async def preview(request: Request) -> Response:
    """The page is written on a table that is then thrown away."""
    viewer, fields = await keeper_at(request), await form_fields(request)
    play = Play(viewer.table, Sender(viewer.seat), CHANCE, force=True)
    made = read_command(viewer.table, viewer.seat, {"title": "?", **fields, "type": "write_page"}).apply(play)
    assert made
    text = await run_in_threadpool(text_of, play.table, play.get(Page, made.id))
    return pane(request, viewer, "case_file/preview.html", **text)


@router.get("/{name}")
async def view(request: Request, name: str) -> Response:
    viewer = await keeper_at(request)
    if name not in _VIEWS:
        raise NotFound(_("There is nothing at this address."))
    # The first reading of a very long page would keep every other table waiting.
    return await run_in_threadpool(lambda: pane(request, viewer, f"case_file/{name}.html", **_VIEWS[name](viewer)))
