from app.engine.feature import Feature
from app.engine.views.layout import Sections

FEATURE = Feature(
    sections=Sections("chronicle/sections.html", {"menu": 60}),
)
