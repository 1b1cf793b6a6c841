from app.engine.clock import Clock
from app.engine.feature import Feature
from app.engine.setup import Setup
from app.features.campaigns.campaigns import EditCampaign

FEATURE = Feature(
    things=[Setup, Clock],
    commands=[EditCampaign],
)
