"""Importing into a campaign."""

from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.engine.commands import Made
from app.engine.perform import check_sender
from app.features.imports.summary import Summary
from app.formats.lucid.intake import Import
from app.refusal import Refusal
from app.web.api.bearer import Visitor
from app.web.api.case_file import ScenarioImported, scenario_imported
from app.web.files.importing.saving import save_files
from app.web.files.importing.trial import Report, Verdict, try_files
from app.web.files.importing.uploads import Entry
from app.web.files.scenarios.importing import scenario_form
from app.web.gate.refusals import RefusalBody, refusal_body
from app.web.gate.visitors import store_of
from app.web.languages import Locale, reader_locale, say

router = APIRouter(prefix="/campaigns")

_FILES: dict[str, Any] = {
    "type": "object",
    "properties": {
        "files": {"type": "array", "items": {"type": "string", "format": "binary"}},
        "scenario": {"type": "boolean"},
    },
    "additionalProperties": {"type": "string", "description": "A correction, such as `1-2.name` or `1-2.skip`."},
}


class _Way(BaseModel):
    scenario: bool


class EntryImported(BaseModel):
    key: str = Field(description="Its file's number and its own, by which a correction names it.")
    name: str
    becomes: Literal["investigator", "species", "tome"]
    figures: list[str]
    brings: list[str]
    guessed: list[str]
    left_out: list[str]
    problem: RefusalBody | None
    id: str | None = Field(description="Once it is saved.")
    token: str | None = Field(description="Of an investigator's seat.")


class FileImported(BaseModel):
    name: str
    format: str | None
    warnings: list[str]
    problem: RefusalBody | None
    entries: list[EntryImported]


class ImportDone(BaseModel):
    action: str | None
    files: list[FileImported]
    scenario: ScenarioImported | None = Field(default=None, exclude_if=lambda value: value is None)


@router.post(
    "/{id}/imports",
    response_model=ImportDone,
    openapi_extra={"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FILES}}}},
)
async def upload_files(request: Request, id: str, credentials: Visitor, preview: bool = False) -> Response:
    """Import all that can be read from these files, as one action. With `preview`, nothing is saved.

    With the field `scenario`, it does what `POST /campaigns/{id}/case-file` does, and answers under that name.
    """
    check_sender(Import, credentials((await store_of(request).read(id)).table).seat)
    if _Way.model_validate({"scenario": (await scenario_form(request)).get("scenario") or False}).scenario:
        return await scenario_imported(request, id, credentials, preview, _as_import)

    def answer(report: Report) -> str:
        return _done(report, reader_locale(request)).model_dump_json()

    trial = await try_files(request, id, credentials)
    body = answer(trial.report) if preview else await save_files(request, trial, answer)
    return Response(body, media_type="application/json")


def _as_import(scenario: ScenarioImported) -> ImportDone:
    return ImportDone(action=scenario.action, files=[], scenario=scenario)


def _done(report: Report, locale: Locale) -> ImportDone:
    def said(words: object) -> str:
        return say(words, locale)

    files = [
        FileImported(
            name=file.name,
            format=file.format,
            warnings=list(map(said, file.warnings)),
            problem=_problem(file.problem, said),
            entries=[_entry(each, report.verdicts[each.key], said) for each in file.entries],
        )
        for file in report.files
    ]
    return ImportDone(action=report.action, files=files)


def _entry(entry: Entry, verdict: Verdict, said: Callable[[object], str]) -> EntryImported:
    summary, made = verdict.summary or Summary(()), verdict.made or Made()
    return EntryImported(
        key=entry.key,
        name=entry.newcomer.name,
        becomes=entry.newcomer.becomes,
        figures=list(map(said, summary.figures)),
        brings=list(map(said, summary.brings)),
        guessed=list(map(said, (*verdict.doubts, *verdict.guessed))),
        left_out=list(map(said, verdict.left_out)),
        problem=_problem(verdict.problem, said),
        id=made.id,
        token=made.token,
    )


def _problem(refusal: Refusal | None, said: Callable[[object], str]) -> RefusalBody | None:
    return refusal_body(refusal, said) if refusal else None
