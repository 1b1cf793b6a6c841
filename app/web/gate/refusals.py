"""Turning whatever went wrong into one clear sentence, as JSON, a fragment or a page."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from app.refusal import AgainstTheRules, Conflict, Forbidden, NotFound, Refusal
from app.refusal_codes import Code
from app.store.failures import DATABASE_ERRORS, cause_of, failure_of
from app.web.gate.creation_key import KeyNeeded
from app.web.gate.rates import TooMany
from app.web.gate.visitors import is_keeper
from app.web.languages import reader_locale, say
from app.web.rendering import render
from app.words import Phrase, _

log = logging.getLogger(__name__)

_STATUSES = {Forbidden: 403, KeyNeeded: 403, NotFound: 404, Conflict: 409, AgainstTheRules: 409, TooMany: 429}
_HTTP_REFUSALS = {
    404: (Code.NOT_FOUND, _("There is nothing at this address.")),
    405: (Code.WRONG_METHOD, _("There is nothing at this address.")),
}
_FAILURES = {
    Code.CANNOT_SAVE: (
        507,
        _("Nothing was saved: the server's disk is full, or its database is read-only. Tell its host."),
    ),
    Code.NO_DATABASE: (503, _("The server cannot reach its database. Try again in a moment.")),
}


class Unread(HTTPException):
    """An HTTPException, since FastAPI turns any other error in reading a body into a 400."""

    def __init__(self, status: int, code: Code, reason: Phrase) -> None:
        super().__init__(status)
        self.refusal = Refusal(code, reason)


class RefusalBody(BaseModel):
    code: str
    detail: str
    field: str | None = Field(description="The one at fault, if there is one, such as `characteristics.STR`.")


def invalid(error: Mapping[str, Any]) -> Refusal:
    """The first thing that Pydantic found wrong."""
    path = [str(part) for part in error["loc"] if part not in ("body", "query", "header", "[key]")]
    field = ".".join(path) if error["type"] != "json_invalid" else ""
    return Refusal(Code.INVALID, _reason(error["type"], error.get("ctx", {})), field=field or None)


def _reason(kind: str, limits: Mapping[str, Any]) -> Phrase:
    match kind:
        case "too_short":
            return _("This is too short: {least} at least.", least=limits["min_length"])
        case "not_rising":
            return _("These must go from the smallest to the largest.")
        case "missing" | "string_too_short":
            return _("This is required.")
        case "extra_forbidden":
            return _("There is no such field.")
        case "string_too_long":
            return _("This can be {most} characters long at most.", most=limits["max_length"])
        case "too_long":
            return _("This is too long: {most} at most.", most=limits["max_length"])
        case "greater_than_equal":
            return _("This must be at least {least}.", least=limits["ge"])
        case "less_than_equal":
            return _("This can be {most} at most.", most=limits["le"])
        case "literal_error":
            return _("This must be one of: {choices}.", choices=limits["expected"].replace(" or ", ", "))
        case "json_invalid" | "model_attributes_type" | "dict_type":
            return _("This must be a JSON object.")
        case _ if kind.startswith("int_"):
            return _("This must be a whole number.")
        case _ if kind.startswith(("datetime_", "timezone_")):
            return _("This must be a date and a time, such as 1925-10-16T20:00.")
        case _:
            return _("This value cannot be used here.")


def refusal_body(refusal: Refusal, said: Callable[[object], str]) -> RefusalBody:
    return RefusalBody(code=refusal.code, detail=said(refusal.reason), field=refusal.field)


def _as_refusal(error: Exception) -> tuple[Refusal, int]:
    if isinstance(error, ValidationError | RequestValidationError):
        return invalid(error.errors()[0]), 422
    if isinstance(error, Unread):
        return error.refusal, error.status_code
    if isinstance(error, ClientDisconnect):
        return _as_refusal(HTTPException(400))
    if isinstance(error, HTTPException):
        code, reason = _HTTP_REFUSALS.get(error.status_code, (Code.BAD_REQUEST, _("That request could not be read.")))
        return Refusal(code, reason), error.status_code
    if isinstance(error, Refusal):
        return error, _STATUSES.get(type(error), 422)
    if (failure := failure_of(error)) is None:
        raise error
    log.error("The database failed a request: %r", cause_of(error))
    status, reason = _FAILURES[failure]
    return Refusal(failure, reason), status


async def refuse(request: Request, error: Exception) -> Response:
    response = _worded(request, *_as_refusal(error))
    if isinstance(error, TooMany):
        response.headers["Retry-After"] = str(error.retry_after)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _worded(request: Request, refusal: Refusal, status: int) -> Response:
    if request.url.path.startswith("/api/"):
        reason = _("{field}: {reason}", field=refusal.field, reason=refusal.reason) if refusal.field else refusal.reason
        detail, field = _encodable(say(reason, reader_locale(request))), refusal.field and _encodable(refusal.field)
        return JSONResponse(RefusalBody(code=refusal.code, detail=detail, field=field).model_dump(), status)
    if "hx-request" not in request.headers:
        return render(request, "pages/refused.html", status, refusal=refusal)
    overrulable = isinstance(refusal, AgainstTheRules) and is_keeper(request)
    return render(request, "refusal.html", status, refusal=refusal, overrulable=overrulable)


def _encodable(text: str) -> str:
    """What is quoted back may hold half a surrogate pair, which UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()


def handle_refusals(app: FastAPI) -> None:
    for kind in (Refusal, ValidationError, RequestValidationError, HTTPException, ClientDisconnect, *DATABASE_ERRORS):
        app.add_exception_handler(kind, refuse)
