"""What the rules in brief are told of the campaign."""

from app.engine.views.layout import Context
from app.engine.views.screens import Viewer


def rules_dialog(viewer: Viewer) -> Context:
    options = viewer.table.rules.options
    return {"options": options, "changed": [options.told(name) for name in options.differences(type(options)())]}
