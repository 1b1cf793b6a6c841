"""A campaign for another group: the story as it stands, without what belongs to the first group's players."""

from dataclasses import replace

from app.dice.rolling import Chance
from app.engine.characters import Investigator
from app.engine.play import Play
from app.engine.seats import Seat, Sender, seat_for
from app.engine.setup import Setup
from app.engine.steps import Waiting
from app.engine.table import Table
from app.engine.things import Thing
from app.features.board.postings import Posting
from app.features.books.study import Study
from app.features.evenings.evenings import Evening, EveningStock
from app.features.notices.notices import Notice
from app.features.presence.whereabouts import Whereabouts
from app.features.seating.seating import seat_investigator
from app.formats.lucid.archive import Archive


def for_another_group(archive: Archive, name: str | None, chance: Chance) -> Archive:
    table = archive.table
    players = {seat.id for seat in table.all(Seat) if seat.role == "player"}
    kept = (each for each in table if not _stays_behind(each, players, bool(archive.journal)))
    play = Play(Table.of(table.ruleset, kept), Sender(seat_for(table, "keeper")), chance)
    if name:
        play.put(table.the(Setup).but(name=name))
    for each in table.all(Whereabouts):
        play.put(each.but(away=False, on_paper=False))
    for sheet in table.all(Investigator):
        seat_investigator(play, sheet.id, None)
    for waiting in table.all(Waiting):
        play.remove(waiting)
        waiting.step.withdrawn(play)
    for thing in list(play.table):
        thing.settle(play)
    return replace(archive, table=play.table, revoked=frozenset())


def _stays_behind(thing: Thing, players: set[str], with_journal: bool) -> bool:
    if isinstance(thing, Posting):
        # A shared handout or find is part of the story, and so is a note of the keeper's.
        return thing.author is not None and not any(thing.refers_to())
    if isinstance(thing, Study):
        return thing.state == "asked"
    if isinstance(thing, Notice | Evening | EveningStock):
        return not with_journal
    # The players' seats, and their private notes.
    return bool(players & {thing.id, thing.owner})
