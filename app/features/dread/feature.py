from app.engine.feature import Feature
from app.engine.views.layout import Sections
from app.features.dread.dread import Dread, dread_slots

FEATURE = Feature(
    regions={"sheet": dread_slots},
    sections=Sections("dread/sections.html", {"mind": 1, "overlay": 10}),
    needs_parts=[Dread],
)
