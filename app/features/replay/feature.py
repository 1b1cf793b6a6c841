from app.engine.feature import Feature
from app.engine.views.layout import Dialog
from app.features.replay.replay import ReplayDelusion, replay_dialog
from app.words import _

FEATURE = Feature(
    commands=[ReplayDelusion],
    dialogs=[Dialog("replay/dialogs/replay.html", replay_dialog, title=_("What really happened"))],
)
