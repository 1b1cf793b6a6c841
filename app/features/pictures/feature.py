from app.engine.feature import Feature
from app.features.pictures.pictures import Picture

FEATURE = Feature(
    things=[Picture],
)
