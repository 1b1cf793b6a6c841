from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Act, Dialog, Sections, the_sheet
from app.features.whispers.passing import PassNote, note_dialog
from app.features.whispers.stirring import StirPhones
from app.features.whispers.whispers import MessageKeeper, Whisper
from app.words import _

FEATURE = Feature(
    commands=[Whisper, MessageKeeper, PassNote, StirPhones],
    sections=Sections("whispers/sections.html", {"journal": 10, "journal_tools": 3}),
    acts=[Act("whisper", _("Tell & show"), "W", "whispers/act.html", 50, ticked="none", holds=(_("Whisper"),))],
    dialogs=[
        Dialog("whispers/dialogs/whisper.html", the_sheet),
        Dialog("whispers/dialogs/note.html", note_dialog, KEEPER_OR_PLAYER),
    ],
)
