"""The dialogs by which a scenario comes in from files or from another campaign, and its download."""

from itertools import groupby

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, Response

from app.engine.setup import Setup
from app.features.books.library import Tome
from app.features.case_file.views import filed
from app.features.fights.creatures import Species
from app.features.lists.views import worth_copying
from app.features.pages.index import index_of
from app.features.scenarios.bringing import Landed
from app.features.scenarios.parcel import OwnList
from app.refusal import Refusal
from app.refusal_codes import Code
from app.store.campaigns import no_such_campaign
from app.store.saving import Campaign
from app.web.files.scenarios.importing import Report, import_scenario, save_parcel
from app.web.files.scenarios.leaving import copy_of, download_case_file, other_campaigns
from app.web.files.scenarios.reading import Reading
from app.web.files.scenarios.unpacking import LARGEST_SCENARIO, MOST_FILES, SCENARIO_TOO_LARGE, Unpacked
from app.web.gate.visitors import by_cookie, store_of
from app.web.pages.case_file import keeper_at
from app.web.pages.paths import SEAT
from app.web.rendering import render
from app.words import _

router = APIRouter(prefix=SEAT, include_in_schema=False)


@router.get("/scenario")
async def import_dialog(request: Request) -> Response:
    await keeper_at(request)
    limits = {"largest": LARGEST_SCENARIO, "most": MOST_FILES, "too_large": SCENARIO_TOO_LARGE}
    return render(request, "scenarios/dialog.html", **limits)


@router.post("/case-file")
async def upload(request: Request, campaign: str, seat: str, preview: bool = False) -> Response:
    def answer(report: Report) -> str:
        return _preview(request, report) if preview else _done(request, report)

    return HTMLResponse(await import_scenario(request, campaign, by_cookie(request, seat), preview, answer))


def _preview(request: Request, report: Report) -> str:
    rows = [*report.brought.landed, *map(Landed, report.reading.skipped)]
    places = {folder: place for place, folder in enumerate(dict.fromkeys(each.draft.folder for each in rows))}
    rows.sort(key=lambda each: places[each.draft.folder])
    folders = [(folder, list(own)) for folder, own in groupby(rows, lambda each: each.draft.folder)]
    return bytes(render(request, "scenarios/preview.html", report=report, folders=folders).body).decode()


def _done(request: Request, report: Report) -> str:
    return bytes(render(request, "scenarios/done.html", report=report).body).decode()


@router.get("/case-file")
async def download(request: Request, campaign: str, seat: str, folder: str = "") -> Response:
    return await download_case_file(request, campaign, by_cookie(request, seat), folder)


@router.get("/copying")
async def copy_dialog(request: Request, campaign: str, source: str = "") -> Response:
    viewer, (chosen, context) = await keeper_at(request), await _source(request, campaign, source)
    if chosen:
        table, same = chosen.table, chosen.table.ruleset is viewer.table.ruleset
        shelves = (
            (_("Creatures"), [(each.id, each.name) for each in table.all(Species)]),
            (_("Books"), [(each.id, each.title) for each in table.all(Tome)]),
            (_("Tables"), [(each.id, each.title) for each in table.all(OwnList)]),
        )
        context |= {"tree": filed(index_of(table).pages), "shelves": shelves if same else None}
    return render(request, "scenarios/copying.html", **context)


@router.get("/lists")
async def copy_lists_dialog(request: Request, campaign: str, source: str = "") -> Response:
    viewer, (chosen, context) = await keeper_at(request), await _source(request, campaign, source)
    lists = worth_copying(chosen.table, viewer.table) if chosen else ()
    return render(request, "lists/copying.html", lists=lists, **context)


async def _source(request: Request, campaign: str, wanted: str) -> tuple[Campaign | None, dict[str, object]]:
    """The campaign to copy from, and what a dialog needs to offer the others."""
    others = await other_campaigns(request, campaign)
    chosen = next((each for each in others if each.id == wanted), others[0] if others else None)
    names = [(each.id, each.table.the(Setup).name) for each in others]
    return chosen, {"others": names, "source": chosen.id if chosen else None}


@router.post("/copying")
async def copy(request: Request, campaign: str, seat: str) -> Response:
    await keeper_at(request)
    form = await request.form(max_files=0, max_fields=4 * MOST_FILES)
    ids = sorted(map(str, form.getlist("ids")))
    if not ids:
        raise Refusal(Code.EMPTY, _("Tick what you want to copy."))
    source = next((each for each in await other_campaigns(request, campaign) if each.id == form.get("source")), None)
    if source is None:
        raise no_such_campaign()
    reading = Reading(Unpacked(), await copy_of(request, source, await store_of(request).read(campaign), set(ids)))
    credentials = by_cookie(request, seat)
    return HTMLResponse(
        await save_parcel(request, campaign, credentials, reading, {"ids": ids}, lambda e: _done(request, e))
    )
