from app.engine.feature import Feature
from app.engine.steps import Waiting
from app.engine.views.layout import Sections
from app.features.waiting.answers import Answer, DropStep, RollForAll
from app.features.waiting.api import WaitingInCampaign
from app.features.waiting.views import prompt_slots, queue_slots

FEATURE = Feature(
    things=[Waiting],
    commands=[Answer, RollForAll, DropStep],
    regions={"keeper": queue_slots, "player": prompt_slots},
    sections=Sections("waiting/sections.html", {"side": 10, "dock": 30}),
    api=[WaitingInCampaign],
)
