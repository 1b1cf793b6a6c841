"""What every Foundry document has in common."""

from app.formats.documents import Node
from app.formats.markup import plain
from app.words import fold


def payload(record: Node) -> Node:
    """Foundry 10 renamed it."""
    return record["system"] or record["data"]


def type_of(record: Node) -> str:
    return fold(record["type"].text[:40]).rstrip(".")


def prose(field: Node) -> str:
    """HTML, bare or under `value`."""
    return plain(field.text or field["value"].text)
