from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.shared_screen.views import screen_dialog, shared_slots
from app.words import _

FEATURE = Feature(
    regions={"shared_screen": shared_slots},
    sections=Sections("shared_screen/sections.html", {"menu": 50}),
    dialogs=[Dialog("shared_screen/dialogs/shared_screen.html", screen_dialog, title=_("Shared screen"))],
)
