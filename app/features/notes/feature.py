from app.engine.feature import Feature
from app.features.notes.notes import Notes, WriteNotes

FEATURE = Feature(
    things=[Notes],
    commands=[WriteNotes],
)
