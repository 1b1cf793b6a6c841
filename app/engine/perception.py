"""The table as somebody perceives it. This is the only place where lies are applied."""

from collections.abc import Collection

from app.engine.seats import Seat
from app.engine.table import Table
from app.features.delusions.delusion import Delusion


def perceive(table: Table, investigators: Collection[str]) -> Table:
    """With their delusions made real, and no record left of any but those that were revealed to them."""
    delusions = table.all(Delusion)
    if not delusions:
        return table
    theirs = [each for each in delusions if each.owner in investigators]
    revealed = {each.id: each for each in theirs if each.state == "revealed"}
    table = Table(table.ruleset, {**table.shelves, Delusion.shelf: revealed})
    for delusion in theirs:
        if delusion.state == "active":
            table = delusion.lie.distort(table, delusion.investigator)
    return table


def as_perceived(table: Table, seat: Seat) -> Table:
    return table if seat.is_keeper else perceive(table, seat.investigators)
