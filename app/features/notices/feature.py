from app.engine.feature import Feature
from app.engine.views.layout import Sections
from app.features.notices.api import NoticesInCampaign
from app.features.notices.notices import DismissNotice, MarkSeen, Notice
from app.features.notices.views import message_slots, notice_slots

FEATURE = Feature(
    things=[Notice],
    commands=[MarkSeen, DismissNotice],
    regions={"keeper": message_slots, "player": notice_slots},
    sections=Sections("notices/sections.html", {"dock": 40}),
    api=[NoticesInCampaign],
)
