from app.engine.feature import Feature
from app.engine.views.layout import Act, Dialog, Sections, the_sheet
from app.features.whispers.whispers import MessageKeeper, Whisper
from app.words import _

FEATURE = Feature(
    commands=[Whisper, MessageKeeper],
    sections=Sections("whispers/sections.html", {"journal": 10}),
    acts=[Act("whisper", _("Whisper"), "W", "whispers/act.html", 50, ticked="none")],
    dialogs=[Dialog("whispers/dialogs/whisper.html", the_sheet)],
)
