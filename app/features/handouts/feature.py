from app.engine.feature import Feature
from app.engine.views.layout import Act, Dialog, Sections
from app.features.handouts.api import HandoutsInCampaign, HandoutsOnSheet
from app.features.handouts.handouts import Copy, Handout, RemoveHandout, ShowHandout, TakeHandout, WriteHandout
from app.features.handouts.views import folder_slots, handout_slots
from app.words import _

FEATURE = Feature(
    things=[Handout, Copy],
    commands=[WriteHandout, RemoveHandout, ShowHandout, TakeHandout],
    regions={"keeper": folder_slots, "keeper_sheet": handout_slots},
    sections=Sections("handouts/sections.html", {"keeper_sheet": 70}),
    acts=[Act("handout", _("Handout"), "A", "handouts/act.html", 60, ticked="all")],
    dialogs=[Dialog("handouts/dialogs/handout.html")],
    api=[HandoutsInCampaign, HandoutsOnSheet],
)
