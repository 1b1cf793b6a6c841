from app.engine.feature import Feature
from app.features.run_sheet.cues import Cue, FireCue, RemoveCue, WriteCue
from app.features.run_sheet.scenes import MoveScene, PlayScene, RemoveScene, Scene, WriteScene

FEATURE = Feature(
    things=[Scene, Cue],
    commands=[WriteScene, MoveScene, RemoveScene, PlayScene, WriteCue, RemoveCue, FireCue],
)
