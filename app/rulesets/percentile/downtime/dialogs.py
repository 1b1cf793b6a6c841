"""What the dialog for care and therapy is given."""

from app.engine.views.layout import Context
from app.engine.views.screens import Viewer
from app.features.afflictions.views import afflictions_of
from app.features.backstory.views import backstory_of


def treatment_dialog(viewer: Viewer) -> Context:
    table, sheet = viewer.table, viewer.sheet
    return {"sheet": sheet, "afflictions": afflictions_of(table, sheet.id), "backstory": backstory_of(table, sheet.id)}
