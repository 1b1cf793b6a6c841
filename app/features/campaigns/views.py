"""A campaign's name and date, and its settings."""

from app.engine.clock import Clock
from app.engine.options import HOUSE_RULES, Rule
from app.engine.setup import Setup
from app.engine.views.layout import Context
from app.engine.views.screens import Screen, Viewer, single_region
from app.words import Phrase


def title_slot(viewer: Viewer) -> Screen:
    return single_region("title", "campaigns/title.html", viewer.table.the(Setup).name)


def date_slot(viewer: Viewer) -> Screen:
    return single_region("date", "campaigns/date.html", (viewer.table.the(Setup).name, viewer.table.the(Clock).now))


def settings_dialog(viewer: Viewer) -> Context:
    setup, headed = viewer.table.the(Setup), dict[Phrase | None, dict[str, Rule]]()
    for name, rule in setup.options.rules().items():
        headed.setdefault(rule.heading, {})[name] = rule
    return {
        "setup": setup,
        "main_rules": headed.pop(None, {}),
        "headed_rules": headed,
        "house_rules": HOUSE_RULES,
        "liftable": {name for name, field in type(setup.options).model_fields.items() if field.default is None},
    }
