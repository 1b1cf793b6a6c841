"""The one place that lists the features."""

from importlib import import_module

from app.engine.feature import Feature

# Where several fill one slot, such as the keeper's queue, they do so in this order.
_NAMES = (
    "presence",
    "campaigns",
    "lists",
    "seating",
    "notes",
    "notices",
    "waiting",
    "journal",
    "pictures",
    "sheets",
    "creation",
    "rolls",
    "horrors",
    "backstory",
    "dread",
    "belongings",
    "money",
    "afflictions",
    "whispers",
    "pages",
    "handouts",
    "board",
    "delusions",
    "party",
    "books",
    "fights",
    "chases",
    "reminders",
    "downtime",
    "evenings",
    "run_sheet",
    "chronicle",
    "stage",
    "shared_screen",
    "replay",
    "printing",
    "reference",
    "imports",
    "prose",
    "people",
    "case_file",
    "demo",
)

FEATURES: tuple[Feature, ...] = tuple(import_module(f"app.features.{name}.feature").FEATURE for name in _NAMES)
