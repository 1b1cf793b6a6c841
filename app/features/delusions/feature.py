from app.engine.feature import Feature
from app.features.delusions.delusion import Delusion
from app.features.delusions.forging import PlantDelusion, SpringDelusion
from app.features.delusions.reality import RealityCheck, RealityRules
from app.features.delusions.reveals import LiftDelusion

FEATURE = Feature(
    things=[Delusion],
    commands=[PlantDelusion, SpringDelusion, LiftDelusion, RealityCheck],
    needs_parts=[RealityRules],
)
