from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.stage.api import StageInCampaign
from app.features.stage.dialogs import map_dialog, stage_dialog
from app.features.stage.exhibits import Exhibit
from app.features.stage.maps import Map, PlaceMarker, RemoveMap, RevealArea
from app.features.stage.staging import PutOnScreen
from app.features.stage.views import stage_slot, strip_slot
from app.words import _

FEATURE = Feature(
    things=[Exhibit, Map],
    commands=[PutOnScreen, RevealArea, PlaceMarker, RemoveMap],
    regions={"shared_screen": stage_slot, "player": stage_slot, "dashboard": strip_slot},
    sections=Sections("stage/sections.html", {"showing": 20, "above_party": 1, "stage": 10}),
    dialogs=[
        Dialog("stage/dialogs/stage.html", stage_dialog, title=_("The stage")),
        Dialog("stage/dialogs/map.html", map_dialog),
    ],
    api=[StageInCampaign],
)
