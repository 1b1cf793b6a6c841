"""Reading a file or a paste, storing nothing."""

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from app.features.imports.preview import Preview
from app.formats.reading import read
from app.web.gate.creation_key import CALCULATES
from app.web.languages import Locale, reader_locale, say

router = APIRouter(dependencies=CALCULATES)

_RAW_BYTES = {"required": True, "content": {"application/octet-stream": {"schema": {"type": "string"}}}}


@router.post("/imports/preview", response_model=Preview, openapi_extra={"requestBody": _RAW_BYTES})
async def preview_file(request: Request) -> Response:
    """Read a Dhole's House export, Foundry actors and books, or stat blocks. The format is recognised."""
    # In a thread, so that the tables in play do not wait for a large pack.
    body = await run_in_threadpool(_as_json, await request.body(), reader_locale(request))
    return Response(body, media_type="application/json")


def _as_json(data: bytes, locale: Locale) -> str:
    return read(data).model_dump_json(context={"say": lambda phrase: say(phrase, locale)})
