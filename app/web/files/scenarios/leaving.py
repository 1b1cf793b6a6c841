"""A case file on its way out: as a zip, or to another of its keeper's campaigns."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from app.engine.seats import seats_held
from app.engine.setup import Setup
from app.features.pages.pages import Page
from app.features.pictures.pictures import Encoded, Picture
from app.features.scenarios.packing import pack
from app.features.scenarios.parcel import Parcel
from app.formats.lucid.case_file import write_case_file
from app.store.pictures import load_pictures
from app.store.saving import Campaign
from app.web.files.downloads import attachment
from app.web.gate.visitors import Credentials, browser_of, keeper_only, store_of

ZIP = "application/zip"
_MOST_OFFERED = 100


async def _packed(request: Request, campaign: Campaign, ids: Collection[str]) -> tuple[Parcel, dict[str, bytes]]:
    parcel = await run_in_threadpool(pack, campaign.table, ids)
    async with store_of(request).engine.connect() as connection:
        return parcel, await load_pictures(connection, campaign.id, parcel.pictures)


async def download_case_file(request: Request, id: str, credentials: Credentials, folder: str = "") -> Response:
    campaign = await store_of(request).read(id)
    table = campaign.table
    keeper_only(credentials(table).seat)
    async with request.app.state.archiving:
        parcel, pictures = await _packed(request, campaign, {e.id for e in table.all(Page) if e.is_within(folder)})
        data = await run_in_threadpool(lambda: _zipped(write_case_file(table.ruleset, parcel, pictures)))
    name = folder.rpartition("/")[2] or table.the(Setup).name
    return Response(data, media_type=ZIP, headers=attachment(name, ".zip"))


def _zipped(files: Mapping[str, bytes]) -> bytes:
    written = BytesIO()
    with ZipFile(written, "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return written.getvalue()


async def other_campaigns(request: Request, id: str) -> list[Campaign]:
    """Those that this browser keeps."""
    browser = browser_of(request) or ""
    held = await store_of(request).held_by(browser, _MOST_OFFERED)
    return [e for e in held if e.id != id and any(seat.is_keeper for seat in seats_held(e.table, browser))]


async def copy_of(request: Request, source: Campaign, target: Campaign, ids: Collection[str]) -> Parcel:
    """Creatures, books and lists do not go from one ruleset to another."""
    parcel, files = await _packed(request, source, ids)
    pictures = {
        id: replace(parcel.pictures[id], encoded=Encoded(data, picture.width, picture.height))
        for id, data in files.items()
        if (picture := source.table.get(Picture, id))
    }
    return replace(
        parcel, pictures=pictures, library=parcel.library if source.table.ruleset is target.table.ruleset else ()
    )
