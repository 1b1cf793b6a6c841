"""The past: the journal's earlier lines, and the chronicle's page."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from app.engine.characters import Investigator
from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.models.fields import Label
from app.engine.setup import Setup
from app.engine.views.screens import Viewer
from app.features.chronicle.days import game_days
from app.features.journal.views import lines_for, passage_regions, readers
from app.refusal import Conflict, Forbidden
from app.refusal_codes import Code
from app.store.journal import load_journal
from app.web.chronicle.markdown import as_markdown
from app.web.chronicle.reading import Chronicle, Search
from app.web.gate.visitors import store_of
from app.web.languages import reader_locale
from app.web.pages.paths import SEAT, seated
from app.web.rendering import render
from app.web.screens import page_for
from app.words import _

router = APIRouter(prefix=SEAT, include_in_schema=False)

JOURNAL_STEP = 300
LONGEST_JOURNAL = 6000


class Leafing(Search):
    backwards: bool = False
    # The id of the last line looked at, and the day under whose heading the page has got to.
    after: Label = ""
    day: Label = ""


@router.get("/journal")
async def whole_journal(request: Request, lines: int = Query(JOURNAL_STEP, ge=1, le=LONGEST_JOURNAL)) -> Response:
    campaign, seat = await seated(request)
    if seat.role not in KEEPER_OR_PLAYER:
        raise Forbidden(_("That cannot be done from this seat."))
    table = Viewer.of(seat, campaign.table).table
    mine = readers(table, seat)
    async with store_of(request).engine.connect() as connection:
        journal = await load_journal(connection, campaign.id, mine, lines)
    page = page_for(table, seat, reader_locale(request), None)
    passages = page.regions(passage_regions(table, lines_for(journal, mine), "earlier"))
    more = lines + JOURNAL_STEP <= LONGEST_JOURNAL and any(len(each) == lines for each in journal.values())
    return render(request, "journal/whole.html", passages=passages, more=lines + JOURNAL_STEP if more else None)


@router.get("/chronicle")
async def chronicle_page(request: Request, asked: Annotated[Leafing, Query()]) -> Response:
    chronicle = Chronicle.open(request, *await seated(request), asked)
    table = chronicle.table
    return render(
        request,
        "chronicle/page.html",
        title=table.the(Setup).name,
        keeper=chronicle.seat.is_keeper,
        party=table.all(Investigator),
        charts=await chronicle.charts(),
        **await _leaf(chronicle, asked),
    )


@router.get("/chronicle/more")
async def more(request: Request, asked: Annotated[Leafing, Query()]) -> Response:
    chronicle = Chronicle.open(request, *await seated(request), asked)
    return render(request, "chronicle/leaf.html", **await _leaf(chronicle, asked))


@router.get("/chronicle.md")
async def download(request: Request, search: Annotated[Search, Query()]) -> Response:
    return await as_markdown(Chronicle.open(request, *await seated(request), search))


async def _leaf(chronicle: Chronicle, asked: Leafing) -> dict[str, object]:
    after = await chronicle.line(asked.after) if asked.after else None
    if asked.after and not after:
        raise Conflict(Code.JOURNAL_CHANGED, _("The journal has changed since this page was opened. Load it again."))
    leaf = await chronicle.leaf(after, asked.backwards)
    days = game_days(chronicle.table, leaf.lines)
    day = days[-1].date.isoformat() if days else asked.day
    following = asked.model_dump() | {"after": leaf.last.id, "day": day} if leaf.last else None
    return {"asked": asked, "days": days, "day_name": chronicle.day_name, "following": following}
