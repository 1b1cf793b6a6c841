"""The one place that lists the features."""

from importlib import import_module

from app.engine.feature import Feature

_NAMES = (
    "presence",
    "campaigns",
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
    "belongings",
    "money",
    "afflictions",
    "whispers",
    "handouts",
    "clues",
    "delusions",
    "books",
    "fights",
    "reminders",
    "downtime",
    "party",
    "evenings",
    "run_sheet",
    "imports",
    "demo",
)

FEATURES: tuple[Feature, ...] = tuple(import_module(f"app.features.{name}.feature").FEATURE for name in _NAMES)
