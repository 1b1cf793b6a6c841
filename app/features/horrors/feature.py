from app.engine.feature import Feature
from app.features.horrors.horrors import RecentHorror

FEATURE = Feature(
    things=[RecentHorror],
)
