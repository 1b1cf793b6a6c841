"""The case file: searching it, reading a page, and a whole scenario in or out."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from app.engine.views.screens import Viewer
from app.features.case_file.buttons import Quote, buttons_of, pieces_of
from app.features.case_file.search import LONGEST_SEARCH, search
from app.features.pages.index import index_of
from app.features.pages.pages import Kind, Page
from app.features.scenarios.bringing import Fate
from app.web.api.bearer import Visitor
from app.web.files.scenarios.importing import Report, import_scenario
from app.web.files.scenarios.leaving import ZIP, download_case_file
from app.web.gate.refusals import RefusalBody, refusal_body
from app.web.gate.visitors import Credentials, keeper_only, store_of
from app.web.languages import reader_locale, say

router = APIRouter(prefix="/campaigns")

_FILES: dict[str, Any] = {
    "type": "object",
    "properties": {"files": {"type": "array", "items": {"type": "string", "format": "binary"}}},
    "additionalProperties": {
        "type": "string",
        "description": "`kind:<key>` or `kind:<folder>/` takes a kind or `skip`. `split:<path>` takes true or false.",
    },
}


class ResultOut(BaseModel):
    id: str
    kind: str = Field(description="A page's, or `investigator`, `creature`, `book`, `spell`, `skill` or `command`.")
    title: str


class Results(BaseModel):
    results: list[ResultOut]


class ButtonOut(BaseModel):
    key: str = Field(description="For `use_button`.")
    label: str
    act: str
    fields: dict[str, str | int | bool]
    used: bool


class QuoteOut(BaseModel):
    key: str = Field(description="For `read_aloud`.")
    text: str
    used: bool


class PageListed(BaseModel):
    id: str
    title: str
    kind: Kind
    folder: str
    pinned: bool


class PageOut(PageListed):
    text: str
    seen_as: str = ""
    picture: str | None = None
    links: list[str] = Field(description="The pages that it links to.")
    backlinks: list[str] = Field(description="The pages that link to it.")
    buttons: list[ButtonOut]
    quotes: list[QuoteOut]


class Pages(BaseModel):
    pages: list[PageListed]


class PageImported(BaseModel):
    key: str
    title: str
    kind: Kind
    folder: str
    fate: Fate | None = Field(description="`kept`: only Lucid's copy had changed. `replaced`: both had.")
    problem: RefusalBody | None
    id: str | None = Field(description="Once it is saved.")


class ScenarioImported(BaseModel):
    action: str | None
    pages: list[PageImported]
    refused: dict[str, RefusalBody] = Field(description="The files that did not come in, by their paths.")
    warnings: list[str]


@router.get("/{id}/search", name="search")
async def search_campaign(
    request: Request, id: str, credentials: Visitor, words: Annotated[str, Query(max_length=LONGEST_SEARCH)] = ""
) -> Results:
    """The best 30 of what this seat may know: for the keeper everything, and for a player their case board."""
    table, locale = (await store_of(request).read(id)).table, reader_locale(request)
    found = search(Viewer.of(credentials(table).seat, table), words, lambda text: say(text, locale))
    return Results(results=[ResultOut(id=each.id, kind=each.kind, title=each.title) for each in found])


@router.get("/{id}/pages")
async def list_pages(request: Request, id: str, credentials: Visitor) -> Pages:
    """Every page of the case file, in order. For the keeper only."""
    table = (await store_of(request).read(id)).table
    keeper_only(credentials(table).seat)
    return Pages(pages=[PageListed.model_validate(each, from_attributes=True) for each in index_of(table).pages])


@router.get("/{id}/pages/{page}")
async def read_page(request: Request, id: str, page: str, credentials: Visitor) -> PageOut:
    """For the keeper only."""
    table = (await store_of(request).read(id)).table
    keeper_only(credentials(table).seat)
    found, index = table.get(Page, page), index_of(table)
    return PageOut.model_validate(
        dict(found)
        | {
            "kind": found.kind,
            "text": found.body,
            "links": [each.id for each in index.links(found)],
            "backlinks": [each.id for each in index.backlinks.get(found.id, ())],
            "buttons": [each._asdict() | each.order._asdict() for each in buttons_of(table, found)],
            "quotes": [each._asdict() for each in pieces_of(table, found) if isinstance(each, Quote)],
        }
    )


@router.get("/{id}/case-file", response_class=Response, responses={200: {"content": {ZIP: {}}}})
async def download_scenario(request: Request, id: str, credentials: Visitor, folder: str = "") -> Response:
    """The case file, or one of its folders, as a zip of Markdown and pictures. For the keeper only."""
    return await download_case_file(request, id, credentials, folder)


@router.post(
    "/{id}/case-file",
    response_model=ScenarioImported,
    openapi_extra={"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FILES}}}},
)
async def upload_scenario(request: Request, id: str, credentials: Visitor, preview: bool = False) -> Response:
    """Make a page of every note, as one action. With `preview`, nothing is saved. For the keeper only."""
    return await scenario_imported(request, id, credentials, preview, lambda done: done)


async def scenario_imported(
    request: Request, id: str, credentials: Credentials, preview: bool, wrap: Callable[[ScenarioImported], BaseModel]
) -> Response:
    def answer(report: Report) -> str:
        return wrap(_done(report, lambda words: say(words, reader_locale(request)), preview)).model_dump_json()

    return Response(await import_scenario(request, id, credentials, preview, answer), media_type="application/json")


def _done(report: Report, said: Callable[[object], str], preview: bool) -> ScenarioImported:
    pages = [
        PageImported(
            key=each.draft.key,
            title=each.draft.title,
            kind=(each.page or each.draft).kind,
            folder=each.draft.folder,
            fate=each.fate,
            problem=refusal_body(each.problem, said) if each.problem else None,
            id=each.page.id if each.page and not preview else None,
        )
        for each in report.brought.landed
    ]
    refused = {path: refusal_body(each, said) for path, each in report.reading.unpacked.problems.items()}
    return ScenarioImported(
        action=report.action, pages=pages, refused=refused, warnings=list(map(said, report.warnings))
    )
