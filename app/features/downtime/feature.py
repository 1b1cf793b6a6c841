from app.engine.feature import Feature
from app.engine.views.layout import Act, Dialog, Sections
from app.features.downtime.api import DowntimeInCampaign
from app.features.downtime.downtime import Downtime, ResumeDowntime, StartDowntime
from app.features.downtime.moving import AdvanceTime, NextRound, SetDate
from app.features.downtime.timekeeper import Timekeeper
from app.features.downtime.views import clock_slots, time_dialog
from app.words import _

FEATURE = Feature(
    things=[Downtime],
    commands=[AdvanceTime, NextRound, SetDate, StartDowntime, ResumeDowntime],
    regions={"keeper": clock_slots},
    sections=Sections("downtime/sections.html", {"keeper_head": 20}),
    acts=[
        Act("downtime", _("Time"), "O", "downtime/act.html", 80, ticked="all", holds=(_("Downtime"), _("Night's rest")))
    ],
    dialogs=[Dialog("downtime/dialogs/time.html", time_dialog, title=_("Game time"))],
    api=[DowntimeInCampaign],
    needs_parts=[Timekeeper],
    needs_templates=["downtime/awards.html"],
)
