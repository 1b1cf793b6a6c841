"""The party as each seat knows it: who is in sight, the shared folder, money, and the memorial."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from app.engine.characters import Investigator, Sign
from app.engine.seats import Seat, lender, seat_of
from app.engine.table import Table
from app.features.clues.clues import Clue
from app.features.handouts.handouts import Handout
from app.features.money.purses import Purse, written
from app.features.presence.fallen import Epitaph, has_fallen
from app.features.presence.whereabouts import in_sight, is_split, party, whereabouts
from app.features.seating.seating import unplayed
from app.views.handouts import HandoutView, handout_view
from app.views.regions import Region, Screen, single_region
from app.views.sheet import Face, face
from app.words import Phrase, _


class ClueView(NamedTuple):
    id: str
    signed: str | None
    text: str
    handout: HandoutView | None
    # This seat may take it out.
    mine: bool


class PurseView(NamedTuple):
    cash: Phrase
    spending: str
    assets: str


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


def face_for(table: Table, sheet: Investigator, onlookers: Sequence[str]) -> Face:
    """With no onlookers, as anyone at all may know them."""
    view = face(table, sheet)
    if table.owned(Epitaph, sheet.id):
        return view
    if whereabouts(table, sheet.id).away:
        return view._replace(signs=(Sign(_("away tonight"), "quiet"),))
    if in_sight(table, sheet, list(onlookers)) if onlookers else not is_split(table):
        return view
    return view._replace(signs=(Sign(_("elsewhere"), "quiet"),) if onlookers else ())


def clue_views(table: Table, clues: Sequence[Clue], mine: Sequence[str] | None) -> list[ClueView]:
    """Newest first. With None for `mine`, they are all the keeper's to take out."""
    return [
        ClueView(
            clue.id,
            clue.signed,
            clue.text,
            handout_view(table, clue.id, table.get(Handout, clue.handout)) if clue.handout else None,
            mine is None or clue.author in mine,
        )
        for clue in reversed(clues)
    ]


def clue_regions(clues: Sequence[ClueView]) -> list[Region]:
    return [Region(f"clue-{each.id}", "party/clue.html", each) for each in clues]


def purse_screen(table: Table, who: str) -> Screen:
    views = (PurseView(written(p.cents, p.currency), p.spending, p.assets) for p in table.owned(Purse, who))
    return single_region("purse", "party/purse.html", next(views, None))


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


def loans_screen(table: Table, seat: Seat) -> Screen:
    """For a player: those of theirs whom another runs, and those whom they run for another."""
    lines = []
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
