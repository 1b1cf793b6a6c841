from app.engine.feature import Feature
from app.features.prose.orders import Prose

FEATURE = Feature(
    needs_parts=[Prose],
)
