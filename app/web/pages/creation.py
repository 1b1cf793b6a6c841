"""Making an investigator, a stage at a time. The draft lives in the form, which carries it from one to the next."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from fastapi import APIRouter, Query, Request
from pydantic import ValidationError
from starlette.responses import Response

from app.engine.perform import read_command
from app.engine.play import Play
from app.engine.seats import Sender
from app.features.creation.draft import Draft
from app.features.creation.stages import Stage, stages_of
from app.features.sheets.sheets import check_may_write_a_sheet
from app.refusal import Refusal
from app.web.chance import CHANCE
from app.web.languages import reader_locale
from app.web.pages.forms import form_fields
from app.web.pages.paths import SEAT, seated
from app.web.rendering import render
from app.web.screens import page_for

router = APIRouter(prefix=SEAT, include_in_schema=False)

Typed = dict[str, Any]
Stages = Sequence[Stage[Any]]


@router.post("/creation")
async def show_stage(
    request: Request, stage: int = Query(0, ge=0), then: Literal["update", "suggest"] | None = None
) -> Response:
    """The stages before it must pass. Its own fields may be anything, unless it is asked to work on them."""
    campaign, seat = await seated(request)
    table, typed = campaign.table, await form_fields(request)
    check_may_write_a_sheet(table, seat)
    play, stages = Play(table, Sender(seat), CHANCE), stages_of(table)
    stage = min(stage, len(stages) - 1)
    passed, current = stages[:stage], stages[stage]
    draft = _read(play, typed, passed).through(play, passed)
    typed |= _written(draft, passed)
    try:
        own = current.prepared(play, _read(play, typed, stages[: stage + 1]))
        draft = current.suggested(play, own) if then == "suggest" else own
        typed |= _written(draft, [current])
    except (Refusal, ValidationError):
        if then:
            raise
        draft = current.prepared(play, draft)
    others = [field for each in stages if each is not current for field in each.fields]
    return render(
        request,
        "creation/stage.html",
        page=page_for(table, seat, reader_locale(request), None),
        stages=stages,
        at=stage,
        typed=typed,
        carried=_flat({field: typed[field] for field in others if field in typed}),
        **current.shown(play, draft),
    )


def _read(play: Play, typed: Typed, stages: Stages) -> Draft:
    fields = {field: typed[field] for stage in stages for field in stage.fields if field in typed}
    draft = read_command(play.table, play.sender.seat, {**fields, "type": "create_investigator"})
    assert isinstance(draft, Draft)
    return draft


def _written(draft: Draft, stages: Stages) -> Typed:
    return draft.model_dump(mode="json", include={field for stage in stages for field in stage.fields})


def _flat(fields: Mapping[str, Any]) -> list[tuple[str, object]]:
    """The reverse of `form_fields`."""
    flat: list[tuple[str, object]] = []
    for name, value in fields.items():
        if isinstance(value, dict):
            flat += [(f"{name}.{inner}", each) for inner, each in value.items()]
        elif isinstance(value, list):
            flat += [(f"{name}[]", each) for each in value]
        elif value is not None:
            flat.append((name, value))
    return flat
