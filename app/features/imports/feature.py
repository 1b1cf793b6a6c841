from app.engine.feature import Feature
from app.features.imports.importer import Importer

FEATURE = Feature(
    needs_parts=[Importer],
)
