"""The dialog by which files come in, and investigators go out."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from app.engine.characters import Investigator
from app.engine.perform import check_sender
from app.engine.views.screens import Viewer
from app.features.imports.characteristics import NAMES
from app.features.sheets.views import face
from app.formats.lucid.intake import Import
from app.refusal import Conflict, Refusal
from app.refusal_codes import Code
from app.web.files.importing.saving import save_files
from app.web.files.importing.trial import Report, try_files
from app.web.files.importing.uploads import IMPORT_TOO_LARGE, LARGEST_IMPORT
from app.web.gate.visitors import by_cookie, is_keeper
from app.web.pages.paths import SEAT, go_to, seat_path, seated
from app.web.rendering import render
from app.words import _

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
    trial = await try_files(request, campaign, by_cookie(request, seat), blank_empties=True)
    if preview:
        return render(request, "imports/preview.html", report=trial.report, characteristics=NAMES)
    if nameless := next((each for each in trial.report.coming if each.is_nameless), None):
        raise Refusal(Code.INVALID, _("The file gives it none. What is it called?"), field=f"{nameless.key}.name")

    def next_page(report: Report) -> str:
        made = report.verdicts[report.coming[0].key].made
        if is_keeper(request) or not (made and made.seat):
            return ""
        return f"{seat_path(campaign, made.seat)}?investigator={made.id}"

    try:
        page = await save_files(request, trial, next_page)
    except Conflict as conflict:
        if conflict.code != Code.KEY_REUSED:
            raise
        raise Conflict(
            conflict.code, _("Your first try did arrive, before these changes. Close this to see it.")
        ) from None
    return go_to(request, page) if page else Response(status_code=204)
