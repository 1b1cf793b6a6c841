"""Exporting, importing and duplicating a whole campaign."""

import asyncio

from pydantic import Field
from starlette.requests import Request
from starlette.responses import Response

from app.engine.models.fields import Name
from app.engine.models.tagged import Frozen
from app.engine.setup import Setup
from app.formats.lucid.archive import Archive, KeeperLink, reopened
from app.formats.lucid.campaign_file import read_campaign, write_campaign
from app.formats.lucid.duplicate import for_another_group
from app.store.archives import load_archive, save_archive
from app.web.chance import CHANCE
from app.web.files.downloads import attachment
from app.web.files.rehearsal import rehearse_campaign
from app.web.gate.visitors import Credentials, keeper_only, store_of


class Duplicate(Frozen):
    name: Name | None = Field(default=None, description="By default, the same.")
    journal: bool = Field(default=False, description="Copy the journal and the chart too.")


async def export_campaign(request: Request, id: str, credentials: Credentials) -> Response:
    store = store_of(request)
    campaign = await store.read(id)
    keeper_only(credentials(campaign.table).seat)
    async with request.app.state.archiving:
        data = await asyncio.to_thread(write_campaign, await load_archive(store.engine, campaign))
    headers = attachment(campaign.table.the(Setup).name, ".lucid.json")
    return Response(data, media_type="application/json", headers=headers)


async def import_campaign(request: Request, data: bytes, browser: str | None = None) -> tuple[str, KeeperLink]:
    async with request.app.state.archiving:
        return await _open(request, await asyncio.to_thread(_checked, data), browser)


async def duplicate_campaign(
    request: Request, id: str, credentials: Credentials, wanted: Duplicate
) -> tuple[str, KeeperLink]:
    store = store_of(request)
    campaign = await store.read(id)
    sender = credentials(campaign.table)
    keeper_only(sender.seat)
    async with request.app.state.archiving:
        archive = await load_archive(store.engine, campaign, wanted.journal)
        return await _open(request, for_another_group(archive, wanted.name, CHANCE), sender.browser)


def _checked(data: bytes) -> Archive:
    archive = read_campaign(data)
    rehearse_campaign(archive)
    return archive


async def _open(request: Request, archive: Archive, browser: str | None) -> tuple[str, KeeperLink]:
    archive, keeper = reopened(archive, CHANCE, browser)
    return await save_archive(store_of(request).engine, archive), keeper
