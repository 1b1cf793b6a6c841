from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.handouts.api import HandoutsInCampaign, HandoutsOnSheet
from app.features.handouts.handouts import Copy, Handout, RemoveHandout, ShowHandout, TakeHandout, WriteHandout
from app.features.handouts.views import handout_slots

FEATURE = Feature(
    things=[Handout, Copy],
    commands=[WriteHandout, RemoveHandout, ShowHandout, TakeHandout],
    regions={"keeper_sheet": handout_slots},
    sections=Sections("handouts/sections.html", {"keeper_sheet": 70, "showing": 10}),
    dialogs=[Dialog("handouts/dialogs/handout.html")],
    api=[HandoutsInCampaign, HandoutsOnSheet],
)
