"""Loans, notes for those who play on paper, and the memorial."""

from datetime import datetime
from typing import NamedTuple

from app.engine.characters import Investigator, Sign
from app.engine.seats import Seat, lender, seat_of
from app.engine.table import Table
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.notices.views import notes_to_pass
from app.features.presence.fallen import Epitaph, has_fallen
from app.features.presence.whereabouts import in_sight, party
from app.features.seating.seating import unplayed
from app.features.sheets.views import Face, face
from app.words import _


class Grave(NamedTuple):
    id: str
    name: str
    occupation: str
    date: datetime
    dead: bool
    epitaph: str


class Bereavement(NamedTuple):
    """For a player with nobody left in play: those whom they could take up."""

    name: str
    free: tuple[Face, ...]


def _borrower(table: Table, who: str) -> str | None:
    """A player has no name but their investigator's. Only the memorial, which all can see, changes which one."""
    seat = seat_of(table, who)
    own = seat.owns(table) if seat else []
    return next((each.name for each in (*party(table), *own) if each in own), None)


def loan_signs(table: Table, who: str) -> tuple[Sign, ...]:
    """For the keeper."""
    if not lender(table, who):
        return ()
    name = _borrower(table, who)
    text = _("Lent to the player of {name}", name=name) if name else _("Lent to another player")
    return (Sign(text, ended_by="lend_investigator"),)


def loan_slots(viewer: Viewer) -> Screen:
    """For a player: those of theirs whom another runs, and those whom they run for another."""
    table, seat, lines = viewer.table, viewer.seat, []
    if not any(each.lent for each in viewer.truth.all(Seat)):
        return {"loans": []}
    for sheet in table.all(Investigator):
        if sheet.id in seat.lent:
            other = _borrower(table, sheet.id)
            lines.append(
                _("{name} is lent to the player of {other} for the evening.", name=sheet.name, other=other)
                if other
                else _("{name} is lent to another player for the evening.", name=sheet.name)
            )
        elif sheet.id in seat.investigators and lender(table, sheet.id):
            lines.append(_("{name} is lent to you for the evening.", name=sheet.name))
    return {"loans": [Region("loans-region", "party/loans.html", tuple(lines))] if lines else []}


def memorial(table: Table) -> list[Grave]:
    buried = ((each, table.get(Investigator, each.owner)) for each in table.all(Epitaph))
    return [Grave(sheet.id, sheet.name, sheet.occupation, e.date, sheet.dead, e.text) for e, sheet in buried]


def bereavement(table: Table, seat: Seat) -> Bereavement | None:
    own = seat.owns(table)
    if not own or not all(map(has_fallen, own)):
        return None
    # Leaving out one who has fallen elsewhere would tell of it.
    free = (e for e in unplayed(table) if not (has_fallen(e) and in_sight(table, e, seat.investigators)))
    return Bereavement(own[-1].name, tuple(face(table, each)._replace(signs=()) for each in free))


def _is_own_and_in_play(viewer: Viewer) -> bool:
    table = viewer.perceived
    return not (lender(table, viewer.who) or has_fallen(table.get(Investigator, viewer.who)))


def player_party_slots(viewer: Viewer) -> Screen:
    # Asked of each alone first, so that the others' rolls do not have it worked out again.
    in_play = any(viewer.kept(_is_own_and_in_play, alone=id) for id in viewer.mine)
    bereft = None if in_play else bereavement(viewer.perceived, viewer.seat)
    return {
        **loan_slots(viewer),
        **single_region("memorial", "party/memorial.html", len(viewer.table.all(Epitaph))),
        "bereavement": [Region("bereavement", "party/bereavement.html", bereft)] if bereft else [],
    }


def note_slots(viewer: Viewer) -> Screen:
    return {"queue": [Region(f"note-{each.id}", "party/note.html", each) for each in notes_to_pass(viewer.table)]}
