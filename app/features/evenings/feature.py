from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.evenings.api import EveningsInCampaign
from app.features.evenings.evenings import EndEvening, Evening, Evenings, EveningStock, StartEvening, menu_dialog
from app.words import _

FEATURE = Feature(
    things=[Evening, EveningStock],
    commands=[StartEvening, EndEvening],
    sections=Sections("evenings/sections.html", {"keeper_nav": 10}),
    dialogs=[Dialog("evenings/dialogs/menu.html", menu_dialog, title=_("The table"))],
    api=[EveningsInCampaign],
    parts=[Evenings()],
)
