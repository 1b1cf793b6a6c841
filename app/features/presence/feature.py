from app.engine.feature import Feature
from app.features.presence.fallen import Epitaph
from app.features.presence.whereabouts import Groups, Whereabouts

FEATURE = Feature(
    things=[Whereabouts, Epitaph],
    parts=[Groups()],
)
