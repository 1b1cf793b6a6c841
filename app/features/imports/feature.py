from app.engine.feature import Feature
from app.engine.views.layout import Sections
from app.features.imports.importer import Importer

FEATURE = Feature(
    sections=Sections("imports/sections.html", {"party_tools": 20}),
    needs_parts=[Importer],
)
