"""One Foundry document or a pack of them, sorted into characters and books."""

from collections.abc import Sequence

from app.formats.documents import Node
from app.formats.foundry.actors import KINDS
from app.formats.foundry.records import payload, type_of

_FOLDER_MARKER = "#[CF_tempEntity]"
_BOOK_FIELDS = ("mythosRating", "gain", "gains", "sanLoss", "sanityLoss", "study")


def current(records: Sequence[Node]) -> list[Node]:
    """A pack is a log: a later line replaces or deletes an earlier one with the same id."""
    latest = {record["_id"].text or place: record for place, record in enumerate(records)}
    return [each for each in latest.values() if "$$deleted" not in each and each["name"].text != _FOLDER_MARKER]


def is_actor(record: Node) -> bool:
    # Other games have characters too, and some have characteristics.
    actor = payload(record)
    return type_of(record) in KINDS and "pow" in actor["characteristics"] and "attribs" in actor


def is_book(record: Node) -> bool:
    return type_of(record) == "book" and any(field in payload(record) for field in _BOOK_FIELDS)
