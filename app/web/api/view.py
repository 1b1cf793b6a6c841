"""A seat's view of its campaign, gathered from the fields that the features declare."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any

from pydantic import BaseModel, create_model

from app.engine.characters import Investigator
from app.engine.seats import Seat
from app.engine.setup import Setup
from app.engine.views.api import CampaignFields, SheetFields, Values
from app.engine.views.screens import Viewer
from app.features.registry import FEATURES
from app.features.sheets.api import PublicFace, public_face
from app.rulesets.registry import RULESETS
from app.store.saving import Campaign
from app.web.languages import Locale, say

_IN_CAMPAIGN = tuple(part for each in FEATURES for part in each.api if issubclass(part, CampaignFields))
_ON_SHEET = tuple(part for each in FEATURES for part in each.api if issubclass(part, SheetFields))

SHEETS: Mapping[str, type[BaseModel]] = {
    key: create_model(f"{key.title()}Investigator", __base__=(ruleset.api_sheet, *_ON_SHEET, PublicFace))
    for key, ruleset in RULESETS.items()
}
_ANY_INVESTIGATOR: Any = reduce(or_, [*SHEETS.values(), PublicFace])

View = create_model("View", __base__=_IN_CAMPAIGN, id=str, investigators=list[_ANY_INVESTIGATOR])


def api_view(campaign: Campaign, seat: Seat, locale: Locale) -> BaseModel:
    viewer = Viewer.of(seat, campaign.table, journal=campaign.recent)
    investigators = [_filled(*_investigator(viewer, each), locale) for each in viewer.table.all(Investigator)]
    values: dict[str, object] = {"id": campaign.id, "investigators": investigators}
    for part in _IN_CAMPAIGN:
        values |= {**part.for_anyone(viewer), **(part.for_the_keeper(viewer) if seat.is_keeper else {})}
    return _filled(View, values, locale)


def _investigator(viewer: Viewer, sheet: Investigator) -> tuple[type[BaseModel], Values]:
    table, values = viewer.table, dict(public_face(viewer, sheet))
    if not (viewer.seat.is_keeper or sheet.id in viewer.seat.investigators):
        return PublicFace, values
    known = sheet if viewer.seat.is_keeper else sheet.as_its_player_knows()
    values |= dict(table.ruleset.api_sheet.of(known, table, table.the(Setup).language))
    for part in _ON_SHEET:
        values |= part.read(viewer, sheet)
    return SHEETS[table.ruleset.key], values


def _filled(model: type[BaseModel], values: Values, locale: Locale) -> BaseModel:
    return model.model_validate(values, from_attributes=True, context={"say": lambda words: say(words, locale)})
