from app.engine.feature import Feature
from app.engine.layout import Sections

FEATURE = Feature(
    sections=Sections("chronicle/sections.html", {"menu": 60}),
)
