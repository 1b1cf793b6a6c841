"""The pictures that a seat may be served."""

from app.engine.journal import Journal
from app.engine.perception import perceive
from app.engine.seats import Seat
from app.engine.table import Table
from app.features.clues.clues import clues_for
from app.features.clues.views import clue_views
from app.features.handouts.views import handouts_held
from app.features.pictures.pictures import Picture
from app.features.shared_screen.views import current_handout


def pictures_for(truth: Table, journal: Journal, seat: Seat) -> set[str]:
    """Portraits, and those on the handouts that its screen shows."""
    table = perceive(truth, seat.investigators)
    handouts = [
        *(handout for sheet in seat.runs(table) for handout in handouts_held(table, sheet.id)),
        *(clue.handout for clue in clue_views(table, clues_for(table, seat.investigators), ())),
        current_handout(truth, journal) if seat.role == "screen" else None,
    ]
    shown = {each.picture.id for each in handouts if each and each.picture}
    return shown | {each.id for each in truth.all(Picture) if each.portrait or seat.is_keeper}
