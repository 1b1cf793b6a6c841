from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.backstory.api import BackstoryOnSheet
from app.features.backstory.backstory import CorruptBackstory, Entry, RemoveBackstory, WriteBackstory
from app.features.backstory.views import backstory_dialog, backstory_slots

FEATURE = Feature(
    things=[Entry],
    commands=[WriteBackstory, RemoveBackstory, CorruptBackstory],
    regions={"sheet": backstory_slots},
    sections=Sections("backstory/sections.html", {"mind": 20, "keeper_sheet": 50}),
    dialogs=[
        Dialog("backstory/dialogs/backstory.html", backstory_dialog, KEEPER_OR_PLAYER),
        Dialog("backstory/dialogs/corrupt_backstory.html", backstory_dialog),
    ],
    api=[BackstoryOnSheet],
)
