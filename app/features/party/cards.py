"""The cards of the keeper's dashboard: the truth about everyone."""

from typing import NamedTuple

from app.engine.characters import Investigator, Sign, Track
from app.engine.perception import Illusion, perceive
from app.engine.seats import Seat, is_taken, seat_of
from app.engine.views.screens import Region, Screen, Viewer, single_region
from app.features.afflictions.views import AfflictionView, afflictions_of
from app.features.books.views import StudyView, studies_of
from app.features.delusions.views import DelusionView, delusions
from app.features.party.views import loan_signs
from app.features.pictures.likeness import Likeness, likeness
from app.features.presence.fallen import has_fallen
from app.features.presence.whereabouts import groups, party, whereabouts
from app.features.sheets.display import SheetDisplay


class Card(NamedTuple):
    id: str
    name: str
    occupation: str
    likeness: Likeness
    tracks: tuple[Track, ...]
    signs: tuple[Sign, ...]
    # The tracks that read otherwise on the player's screen.
    believed: tuple[Track, ...]
    afflictions: tuple[AfflictionView, ...]
    delusions: tuple[DelusionView, ...]
    studies: tuple[StudyView, ...]
    lucid: bool
    insane: bool
    out_of_play: bool
    taken: bool
    fallen: bool
    away: bool
    on_paper: bool
    move: int | None
    connected: bool = False


class Heading(NamedTuple):
    # 0 for those who are away.
    number: int
    ids: tuple[str, ...]


def card_slots(viewer: Viewer) -> Screen:
    """Headings appear only once they have something to set apart."""
    table = viewer.table
    together = groups(table)
    here = {each.id for members in together for each in members}
    away = [each for each in party(table) if each.id not in here]
    online = {id for seat in table.all(Seat) if seat.id in viewer.connected for id in seat.investigators}
    lent = {id for seat in table.all(Seat) for id in seat.lent}
    regions = []
    for number, members in (*enumerate(together, 1), (0, away)):
        if members and (len(together) > 1 or not number):
            heading = Heading(number, tuple(each.id for each in members))
            regions.append(Region(f"group-{number}", "party/group.html", heading))
        for sheet in members:
            card = viewer.kept(_card, alone=sheet.id)
            if sheet.id in online:
                card = card._replace(connected=True)
            if sheet.id in lent:
                card = card._replace(signs=card.signs + loan_signs(table, sheet.id))
            regions.append(Region(f"card-{sheet.id}", "party/card.html", card))
    return {"party": regions}


def keeper_sign_slots(viewer: Viewer) -> Screen:
    table, sheet = viewer.table, viewer.sheet
    signs = (*SheetDisplay.of(table).keeper_signs(sheet, table), *loan_signs(table, sheet.id))
    return single_region("signs", "sheets/signs.html", signs)


def _card(viewer: Viewer) -> Card:
    table, sheet = viewer.table, viewer.sheet
    seat, tracks = seat_of(table, sheet.id), tuple(sheet.tracks())
    is_deluded = any(each.owner == sheet.id for each in table.all(Illusion))
    believed = perceive(table, [sheet.id]).get(Investigator, sheet.id) if is_deluded else sheet
    return Card(
        id=sheet.id,
        name=sheet.name,
        occupation=sheet.occupation,
        likeness=likeness(table, sheet),
        tracks=tracks,
        signs=tuple(SheetDisplay.of(table).keeper_signs(sheet, table)),
        believed=() if believed is sheet else tuple(each for each in believed.tracks() if each not in tracks),
        afflictions=afflictions_of(table, sheet.id),
        delusions=delusions(table, sheet.id),
        studies=tuple(each for each in studies_of(table, sheet.id) if each.state == "under_way"),
        lucid=sheet.lucid and sheet.insane,
        insane=sheet.insane,
        out_of_play=sheet.unable() is not None,
        taken=seat is not None and is_taken(table, seat),
        fallen=has_fallen(sheet),
        away=whereabouts(table, sheet.id).away,
        on_paper=whereabouts(table, sheet.id).on_paper,
        move=sheet.move,
    )
