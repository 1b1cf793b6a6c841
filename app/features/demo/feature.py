from app.engine.feature import Feature
from app.features.demo.ready_made import Demo

FEATURE = Feature(
    needs_parts=[Demo],
)
