from app.engine.feature import Feature
from app.engine.views.layout import Act, Dialog
from app.features.run_sheet.api import RunSheetInCampaign
from app.features.run_sheet.cues import Cue, FireCue, RemoveCue, WriteCue
from app.features.run_sheet.scenes import MoveScene, PlayScene, RemoveScene, Scene, WriteScene
from app.features.run_sheet.views import cues_dialog, scene_slot
from app.words import _

FEATURE = Feature(
    things=[Scene, Cue],
    commands=[WriteScene, MoveScene, RemoveScene, PlayScene, WriteCue, RemoveCue, FireCue],
    regions={"keeper": scene_slot},
    acts=[Act("scene", _("Scene"), "S", "run_sheet/act.html", 10, ticked="all")],
    dialogs=[Dialog("run_sheet/dialogs/scene.html", cues_dialog)],
    api=[RunSheetInCampaign],
)
