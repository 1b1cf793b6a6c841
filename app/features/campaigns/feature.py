from app.engine.clock import Clock
from app.engine.feature import Feature
from app.engine.setup import Setup
from app.engine.views.layout import Dialog, Sections
from app.features.campaigns.api import CampaignsInCampaign
from app.features.campaigns.settings import EditCampaign
from app.features.campaigns.views import date_slot, settings_dialog, title_slot
from app.words import _

FEATURE = Feature(
    things=[Setup, Clock],
    commands=[EditCampaign],
    regions={"keeper": title_slot, "player": date_slot, "shared_screen": date_slot},
    sections=Sections(
        "campaigns/sections.html", {"keeper_head": 10, "keeper_nav": 30, "party_tools": 40, "journal": 20}
    ),
    dialogs=[Dialog("campaigns/dialogs/settings.html", settings_dialog, title=_("Settings"))],
    api=[CampaignsInCampaign],
)
