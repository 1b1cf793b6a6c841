from app.engine.feature import Feature
from app.engine.steps import Waiting
from app.features.waiting.answers import Answer, DropStep, RollForAll

FEATURE = Feature(
    things=[Waiting],
    commands=[Answer, RollForAll, DropStep],
)
