"""The dialog by which files come in, and investigators go out."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.engine.characters import Investigator
from app.engine.perform import check_sender
from app.engine.views.screens import Viewer
from app.features.imports.characteristics import NAMES
from app.features.sheets.views import face
from app.formats.lucid.intake import Import
from app.web.files.importing.trial import import_files
from app.web.files.importing.uploads import IMPORT_TOO_LARGE, LARGEST_IMPORT
from app.web.gate.visitors import by_cookie, is_keeper
from app.web.pages.paths import SEAT, go_to, seat_path, seated
from app.web.rendering import render

router = APIRouter(prefix=SEAT, include_in_schema=False)


@router.get("/imports")
async def import_dialog(request: Request) -> Response:
    campaign, seat = await seated(request)
    check_sender(Import, seat)
    table = Viewer.of(seat, campaign.table).table
    party = [face(table, each) for each in (table.all(Investigator) if seat.is_keeper else seat.runs(table))]
    limit = {"largest": LARGEST_IMPORT, "too_large": IMPORT_TOO_LARGE}
    return render(request, "imports/dialog.html", party=party, keeper=seat.is_keeper, **limit)


@router.post("/imports")
async def upload_files(request: Request, campaign: str, seat: str, preview: bool = False) -> Response:
    report = await import_files(request, campaign, by_cookie(request, seat), preview)
    if preview:
        return render(request, "imports/preview.html", report=report, characteristics=NAMES)
    made = report.verdicts[report.coming[0].key].made
    if is_keeper(request) or not (made and made.seat):
        return Response(status_code=204)
    return go_to(request, f"{seat_path(campaign, made.seat)}?investigator={made.id}")
