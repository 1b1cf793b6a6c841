from app.engine.feature import Feature
from app.features.pages.pages import Leaf

FEATURE = Feature(
    things=[Leaf],
)
