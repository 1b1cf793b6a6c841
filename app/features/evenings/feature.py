from app.engine.feature import Feature
from app.engine.views.layout import Dialog
from app.features.evenings.api import EveningsInCampaign
from app.features.evenings.evenings import EndEvening, Evening, EveningStock, StartEvening, menu_dialog

FEATURE = Feature(
    things=[Evening, EveningStock],
    commands=[StartEvening, EndEvening],
    dialogs=[Dialog("evenings/dialogs/menu.html", menu_dialog)],
    api=[EveningsInCampaign],
)
