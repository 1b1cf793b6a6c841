from app.engine.feature import Feature
from app.engine.seats import Holding, Seat
from app.engine.views.layout import Dialog, Sections
from app.features.seating.api import SeatingInCampaign
from app.features.seating.knocks import AnswerKnock, AskToRejoin, Knock
from app.features.seating.seating import OpenScreen, PickInvestigator, ReissueLink, RevokeLink, SeatInvestigator
from app.features.seating.views import knock_slots, links_dialog
from app.words import _

FEATURE = Feature(
    things=[Seat, Holding, Knock],
    commands=[PickInvestigator, SeatInvestigator, ReissueLink, RevokeLink, OpenScreen, AskToRejoin, AnswerKnock],
    regions={"keeper": knock_slots},
    sections=Sections("seating/sections.html", {"keeper_nav": 20}),
    dialogs=[
        Dialog("seating/dialogs/invitation.html", links_dialog, title=_("Invite")),
        Dialog("seating/dialogs/seats.html", links_dialog, title=_("Seats and links")),
    ],
    api=[SeatingInCampaign],
)
