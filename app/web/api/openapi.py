"""The commands in `openapi.json`. Which ones a campaign takes depends on its ruleset, so FastAPI cannot see them."""

from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema

from app.rulesets.registry import RULESETS
from app.web.commanding import LONGEST_KEY

_REFERENCE = "#/components/schemas/{model}"
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A request sent again with the same key, by the same seat within a day, is applied once.",
    "schema": {"type": "string", "maxLength": LONGEST_KEY},
}


def describe_commands(app: FastAPI) -> None:
    routes_only = app.openapi

    def openapi() -> dict[str, Any]:
        return app.openapi_schema or _with_commands(routes_only())

    app.openapi = openapi  # type: ignore[method-assign]


def _with_commands(document: dict[str, Any]) -> dict[str, Any]:
    commands = dict.fromkeys(kind for ruleset in RULESETS.values() for kind in ruleset.commands.values())
    models = [*commands, *(ruleset.options for ruleset in RULESETS.values())]
    references, found = models_json_schema([(model, "validation") for model in models], ref_template=_REFERENCE)
    schemas = document["components"]["schemas"]
    # A phrase is sent as its sentence, so nothing refers to it.
    del schemas["Phrase"]
    schemas |= found["$defs"]
    for kind in commands:
        schema = schemas[kind.__name__]
        schema["required"] = ["type", *schema.get("required", ())]
        schema["x-senders"] = sorted(kind.senders)
        if kind.cue_kind:
            schema["x-cue"] = kind.cue_kind

    unions = []
    for key, ruleset in RULESETS.items():
        name = f"{key.title()}Command"
        schemas[name] = {"oneOf": [references[kind, "validation"] for _type, kind in sorted(ruleset.commands.items())]}
        unions.append({"$ref": _REFERENCE.format(model=name)})
    operation = document["paths"]["/api/v1/campaigns/{id}/commands"]["post"]
    operation["requestBody"]["content"]["application/json"]["schema"] = {"anyOf": unions}
    operation["parameters"].append(_IDEMPOTENCY_KEY)
    document["paths"]["/api/v1/campaigns/{id}/imports"]["post"]["parameters"].append(_IDEMPOTENCY_KEY)
    return document
