"""The pictures that a seat may be served."""

from app.engine.seats import Seat
from app.engine.table import Table
from app.engine.views.screens import Viewer
from app.features.board.faces import faces_met_by_all
from app.features.pictures.pictures import Picture
from app.features.stage.map_views import masked_id
from app.features.stage.maps import Map
from app.features.stage.views import on_stage_for


def pictures_for(table: Table, seat: Seat) -> set[str]:
    viewer = Viewer.of(seat, table)
    ids = {each.id for each in viewer.table.all(Picture)} | {masked_id(each) for each in viewer.table.all(Map)}
    if seat.role == "screen":
        ids |= {face.portrait for face in faces_met_by_all(viewer.truth).values() if face.portrait}
    # What is on the stage may read otherwise on each of a player's sheets.
    for shown in (None, *viewer.mine):
        stage = on_stage_for(Viewer.of(seat, table, shown=shown))
        ids.update(stage.pictures if stage else ())
    return ids
