from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Act, Dialog, Sections
from app.features.delusions.api import DelusionsOnSheet
from app.features.delusions.delusion import Delusion
from app.features.delusions.faces import ChangeFace, face_dialog
from app.features.delusions.forging import PlantDelusion
from app.features.delusions.own_version import ShowOwnVersion
from app.features.delusions.reality import RealityCheck, RealityRules
from app.features.delusions.reveals import LiftDelusion
from app.features.delusions.springing import SpringDelusion
from app.features.delusions.views import (
    delusion_slots,
    doubt_dialog,
    doubt_slot,
    eyes_dialog,
    spoken_dialog,
    victims_slot,
)
from app.words import _

FEATURE = Feature(
    things=[Delusion],
    commands=[PlantDelusion, ShowOwnVersion, SpringDelusion, LiftDelusion, RealityCheck, ChangeFace],
    regions={"keeper": victims_slot, "keeper_sheet": delusion_slots, "player": doubt_slot},
    sections=Sections(
        "delusions/sections.html", {"keeper_sheet": 10, "sheet_tools": 10, "player_tabs": 10, "side": 90}
    ),
    acts=[Act("spoken", _("Delusion"), "L", "delusions/act.html", 25, ticked="insane")],
    dialogs=[
        Dialog("delusions/dialogs/spoken.html", spoken_dialog),
        Dialog("delusions/dialogs/face.html", face_dialog),
        Dialog("delusions/dialogs/eyes.html", eyes_dialog),
        Dialog("delusions/dialogs/doubt.html", doubt_dialog, KEEPER_OR_PLAYER),
    ],
    api=[DelusionsOnSheet],
    needs_parts=[RealityRules],
)
