from app.engine.feature import Feature
from app.engine.views.layout import Sections

FEATURE = Feature(
    sections=Sections("printing/sections.html", {"skills_tools": 20, "keeper_sheet": 80}),
    needs_templates=["printing/sheet.html"],
)
