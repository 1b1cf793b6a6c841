from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.afflictions.afflictions import (
    LISTS,
    AddAffliction,
    Affliction,
    RemoveAffliction,
    SetStruckAfflictions,
)
from app.features.afflictions.api import AfflictionsOnSheet
from app.features.afflictions.views import affliction_dialog, affliction_slots

FEATURE = Feature(
    things=[Affliction],
    commands=[AddAffliction, RemoveAffliction, SetStruckAfflictions],
    regions={"sheet": affliction_slots},
    sections=Sections("afflictions/sections.html", {"mind": 10, "keeper_sheet": 40}),
    dialogs=[Dialog("afflictions/dialogs/affliction.html", affliction_dialog)],
    parts=[*LISTS.values()],
    api=[AfflictionsOnSheet],
)
