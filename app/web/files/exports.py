"""Exporting, importing and duplicating a whole campaign."""

import asyncio
import errno
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Field
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from app.engine.models.fields import Name
from app.engine.models.tagged import Frozen
from app.engine.setup import Setup
from app.formats.lucid.archive import Archive, KeeperLink, reopened
from app.formats.lucid.duplicate import for_another_group
from app.refusal_codes import Code
from app.store.archives import load_archive, save_archive
from app.web.chance import CHANCE
from app.web.files.downloads import attachment
from app.web.files.packing import PictureFolder, pack, unpack
from app.web.files.rehearsal import rehearse_campaign
from app.web.gate.refusals import Unread
from app.web.gate.visitors import Credentials, keeper_only, store_of
from app.words import _

_NO_ROOM = _("The server has no room on its disk to handle that file. Nothing was changed.")


class Duplicate(Frozen):
    name: Name | None = Field(default=None, description="By default, the same.")
    journal: bool = Field(default=False, description="Copy the journal and the chart too.")


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    try:
        with TemporaryDirectory(prefix="lucid-") as folder:
            yield Path(folder)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG):
            raise
        raise Unread(507, Code.CANNOT_SAVE, _NO_ROOM) from None


async def export_campaign(request: Request, id: str, credentials: Credentials, zipped: bool | None = False) -> Response:
    """With `zipped` left to it, a campaign is zipped if it has pictures."""
    store = store_of(request)
    campaign = await store.read(id)
    keeper_only(credentials(campaign.table).seat)
    with ExitStack() as stack:
        folder = stack.enter_context(_scratch_folder())
        async with request.app.state.archiving:
            archive = await load_archive(store.engine, campaign, PictureFolder(folder), folder, with_journal=True)
            zipped = bool(archive.pictures) if zipped is None else zipped
            await asyncio.to_thread(pack, archive, folder / "export", zipped)
        kind = "zip" if zipped else "json"
        headers = attachment(campaign.table.the(Setup).name, f".lucid.{kind}")
        tidying = BackgroundTask(stack.pop_all().close)
    return FileResponse(folder / "export", media_type=f"application/{kind}", headers=headers, background=tidying)


async def import_campaign(request: Request, browser: str | None = None) -> tuple[str, KeeperLink]:
    """The request's body is the file."""
    with _scratch_folder() as folder:
        with (folder / "upload").open("wb") as file:
            async for piece in request.stream():
                file.write(piece)
        async with request.app.state.archiving:
            return await _open(request, await asyncio.to_thread(_checked, folder / "upload"), browser)


async def duplicate_campaign(
    request: Request, id: str, credentials: Credentials, wanted: Duplicate
) -> tuple[str, KeeperLink]:
    store = store_of(request)
    campaign = await store.read(id)
    sender = credentials(campaign.table)
    keeper_only(sender.seat)
    async with request.app.state.archiving:
        with _scratch_folder() as folder:
            archive = await load_archive(store.engine, campaign, PictureFolder(folder), folder, wanted.journal)
            copy = await asyncio.to_thread(for_another_group, archive, wanted.name, CHANCE)
            return await _open(request, copy, sender.browser)


def _checked(upload: Path) -> Archive:
    archive = unpack(upload)
    rehearse_campaign(archive)
    return archive


async def _open(request: Request, archive: Archive, browser: str | None) -> tuple[str, KeeperLink]:
    archive, keeper = reopened(archive, CHANCE, browser)
    return await save_archive(store_of(request).engine, archive), keeper
