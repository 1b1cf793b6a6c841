from app.engine.feature import Feature
from app.features.presence.fallen import Epitaph
from app.features.presence.views import who_slots
from app.features.presence.whereabouts import Groups, Whereabouts

FEATURE = Feature(
    things=[Whereabouts, Epitaph],
    regions={"keeper": who_slots},
    parts=[Groups()],
)
