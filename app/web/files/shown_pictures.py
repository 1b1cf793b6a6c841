"""The pictures that a seat may be served."""

from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.screens import Viewer
from app.features.pictures.pictures import Picture
from app.features.shared_screen.views import current_handout


def pictures_for(table: Table, seat: Seat) -> set[str]:
    viewer = Viewer.of(seat, table)
    handout = current_handout(viewer.truth) if seat.role == "screen" else None
    on_screen = [id for _name, id in handout.pictures] if handout else []
    on_screen += [handout.picture.id] if handout and handout.picture else []
    return {*(each.id for each in viewer.table.all(Picture)), *on_screen}
