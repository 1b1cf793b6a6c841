from app.engine.feature import Feature
from app.engine.views.layout import Sections
from app.features.notes.api import NotesInCampaign
from app.features.notes.notes import Notes, WriteNotes
from app.features.notes.views import notes_slot

FEATURE = Feature(
    things=[Notes],
    commands=[WriteNotes],
    regions={"player": notes_slot},
    sections=Sections("notes/sections.html", {"things": 70}),
    api=[NotesInCampaign],
)
