"""A whole campaign, away from any server: without links, browsers or undo."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.dice.rolling import Chance
from app.engine.journal import Line
from app.engine.play import Play
from app.engine.seats import Holding, Seat, Sender, seat_for
from app.engine.table import Table
from app.engine.undo.commands import LatestUndo
from app.features.seating.knocks import Knock
from app.features.seating.seating import hold
from app.formats.lucid.pictures import Pictures


@dataclass(frozen=True, slots=True)
class Archive:
    table: Table
    pictures: Pictures
    # Every reader's lines, oldest first.
    journal: Collection[Line] = ()
    chart: Collection[Line] = ()
    # The seats that get no new link.
    revoked: frozenset[str] = frozenset()


class KeeperLink(NamedTuple):
    seat: str
    token: str


def archived(table: Table, pictures: Pictures, journal: Collection[Line], chart: Collection[Line]) -> Archive:
    things = (
        each.but(token=None, token_digest="") if isinstance(each, Seat) else each
        for each in table
        if not isinstance(each, Holding | Knock | LatestUndo)
    )
    revoked = frozenset(seat.id for seat in table.all(Seat) if not seat.token_digest)
    return Archive(Table.of(table.ruleset, things), pictures, journal, chart, revoked)


def reopened(archive: Archive, chance: Chance, browser: str | None) -> tuple[Archive, KeeperLink]:
    """With a new link for every seat that had one."""
    keeper = seat_for(archive.table, "keeper")
    play = Play(archive.table, Sender(keeper, browser), chance)
    token = play.new_token()
    for seat in archive.table.all(Seat):
        if seat.is_keeper or seat.id not in archive.revoked:
            play.put(seat.opened_by(token if seat.is_keeper else play.new_token()))
    if browser:
        hold(play, keeper, browser)
    return replace(archive, table=play.table), KeeperLink(keeper.id, token)
