"""The party's affairs and the run sheet, in the API's shapes."""

from typing import Any

from app.engine.seats import Seat
from app.engine.table import Table
from app.features.clues.clues import Clue, clues_for
from app.features.evenings.evenings import latest_evening
from app.features.money.purses import purse_of
from app.features.presence.whereabouts import groups, whereabouts
from app.features.run_sheet.scenes import Scene
from app.features.seating.knocks import Knock
from app.views.party import clue_views, memorial
from app.views.run_sheet import scene_view
from app.web.api.schemas import ClueOut, EveningOut, GraveOut, KnockOut, PurseOut, SceneOut


def for_anyone(table: Table, seat: Seat) -> dict[str, Any]:
    clues, evening = table.all(Clue) if seat.is_keeper else clues_for(table, seat.investigators), latest_evening(table)
    graves = [] if seat.role == "invitation" else memorial(table)
    return {
        "clues": [ClueOut.model_validate(each, from_attributes=True) for each in clue_views(table, clues, None)],
        "memorial": [GraveOut.model_validate(each, from_attributes=True) for each in graves],
        "evening": EveningOut(number=evening.number, over=evening.over) if evening else None,
    }


def for_the_keeper(table: Table) -> dict[str, Any]:
    return {
        "groups": [[each.id for each in group] for group in groups(table)],
        "knocks": [KnockOut.model_validate(each, from_attributes=True) for each in table.all(Knock)],
        "scenes": [SceneOut.model_validate(scene_view(table, s), from_attributes=True) for s in table.all(Scene)],
    }


def on_a_sheet(table: Table, who: str) -> dict[str, Any]:
    here = whereabouts(table, who)
    purse = PurseOut.model_validate(purse_of(table, who), from_attributes=True)
    return {"away": here.away, "on_paper": here.on_paper, "purse": purse}
