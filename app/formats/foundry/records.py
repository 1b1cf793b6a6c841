"""What every Foundry document has in common."""

import re

from app.features.stat_blocks.layout.html import html_lines
from app.formats.documents import Node
from app.words import fold

_LINK = re.compile(r"@[\w.]{1,20}\[[^\[\]]{0,300}\]\{([^{}]{0,300})\}")


def payload(record: Node) -> Node:
    """A document's own data, which Foundry 10 moved from `data` to `system`."""
    return record["system"] or record["data"]


def type_of(record: Node) -> str:
    return fold(record["type"].text[:40]).rstrip(".")


def prose(field: Node) -> str:
    """HTML, bare or under `value`."""
    lines = html_lines(_LINK.sub(r"\1", field.text or field["value"].text))
    return "\n".join(" ".join(line.text.split()) for line in lines)
