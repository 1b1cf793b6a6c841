"""What programs and databases rely on changes only on purpose.

After a change that is meant, run these with LUCID_REWRITE_SNAPSHOTS=1 and read the diff. Adding is always allowed.
Taking a name away from the API is not, and a stored field can go only with a migration.
"""

import json
import os
from pathlib import Path

from pydantic.json_schema import models_json_schema

from app.engine.models.tagged import TAGS
from app.refusal_codes import Code
from app.settings import Settings
from app.web.server import create_app

SNAPSHOTS = Path(__file__).parent / "snapshots"


def snapshot(name, current):
    path = SNAPSHOTS / f"{name}.json"
    if os.environ.get("LUCID_REWRITE_SNAPSHOTS"):
        path.write_text(json.dumps(current, indent=1, ensure_ascii=False, sort_keys=True) + "\n", "utf-8")
    return json.loads(path.read_text("utf-8"))


def in_any_order(described):
    """The order of a model's required fields follows that of the features, and means nothing."""

    def unordered(part):
        return part | {"required": set(part["required"])} if isinstance(part.get("required"), list) else part

    return json.loads(json.dumps(described), object_hook=unordered)


def test_the_api_is_as_described(tmp_path):
    described = create_app(Settings(data_dir=tmp_path)).openapi()
    assert in_any_order(described) == in_any_order(snapshot("openapi", described))


def shape(schema):
    """On one line, and without the titles and descriptions, which are not stored."""
    if "properties" in schema:
        return f"<{', '.join(f'{name}: {field}' for name, field in fields_of(schema).items())}>"
    if options := schema.get("anyOf"):
        return " | ".join(map(shape, options))
    if "enum" in schema or "const" in schema:
        return " | ".join(map(repr, schema.get("enum") or [schema["const"]]))
    if schema.get("type") == "array":
        return (
            f"({', '.join(map(shape, schema['prefixItems']))})"
            if "prefixItems" in schema
            else f"[{shape(schema['items'])}]"
        )
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"{{{shape(schema.get('propertyNames', {'type': 'string'}))}: {shape(values)}}}"
    return schema.get("format") or schema.get("type", "any")


def fields_of(schema):
    required = schema.get("required", ())
    return {name if name in required else f"{name}?": shape(field) for name, field in schema["properties"].items()}


def test_what_is_stored_keeps_its_tags_fields_and_values():
    """A field with a default, marked ?, can be added without a migration. So can a value."""
    references, found = models_json_schema([(model, "validation") for model in TAGS.values()])
    tags = {references[model, "validation"]["$ref"]: tag for tag, model in TAGS.items()}

    def resolved(schema, top=False):
        """A model is known by its tag, or else by its fields: its class may be renamed or moved."""
        if isinstance(schema, list):
            return [resolved(each) for each in schema]
        if not isinstance(schema, dict):
            return schema
        if (reference := schema.get("$ref")) in tags and not top:
            return {"type": tags[reference]}
        if reference:
            return resolved(found["$defs"][reference.rpartition("/")[2]])
        return {key: resolved(value) for key, value in schema.items()}

    stored = {tag: fields_of(resolved({"$ref": reference}, top=True)) for reference, tag in tags.items()}
    assert stored == snapshot("stored", stored)


def test_refusals_keep_their_codes():
    codes = sorted(Code)
    assert codes == snapshot("refusals", codes)
