from app.engine.feature import Feature
from app.engine.views.layout import Sections
from app.features.belongings.api import BelongingsOnSheet
from app.features.belongings.belongings import AddBelonging, Belonging, RemoveBelonging
from app.features.belongings.views import belonging_slots

FEATURE = Feature(
    things=[Belonging],
    commands=[AddBelonging, RemoveBelonging],
    regions={"sheet": belonging_slots},
    sections=Sections("belongings/sections.html", {"things": 40, "keeper_sheet": 60}),
    api=[BelongingsOnSheet],
)
