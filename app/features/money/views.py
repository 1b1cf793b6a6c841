"""Money on a sheet."""

from typing import NamedTuple

from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Screen, Viewer, single_region
from app.features.money.purses import Purse, Wealth, purse_of, written
from app.words import Phrase


class PurseView(NamedTuple):
    cash: Phrase
    spending: str
    assets: str


def purse_view(table: Table, who: str) -> PurseView | None:
    return next((PurseView(written(p.cents, p.currency), p.spending, p.assets) for p in table.owned(Purse, who)), None)


def purse_slot(viewer: Viewer) -> Screen:
    return single_region("purse", "money/purse.html", purse_view(viewer.table, viewer.who))


def purse_dialog(viewer: Viewer) -> Context:
    held = purse_of(viewer.table, viewer.sheet.id)
    return {"purse": held, "cash": written(held.cents), "has_rating": viewer.table.rules.has(Wealth)}
