from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.people.api import PeopleInCampaign
from app.features.people.fighting import BringFromPage
from app.features.people.meeting import Meet, OnScene, StagePerson
from app.features.people.rolling import OpposePerson, RollForPerson
from app.features.people.talents import Talents
from app.features.people.views import oppose_dialog, people_slots

FEATURE = Feature(
    things=[OnScene],
    commands=[Meet, StagePerson, RollForPerson, OpposePerson, BringFromPage],
    regions={"dashboard": people_slots},
    sections=Sections("people/sections.html", {"above_party": 10}),
    dialogs=[Dialog("people/dialogs/oppose.html", oppose_dialog)],
    api=[PeopleInCampaign],
    needs_parts=[Talents],
)
