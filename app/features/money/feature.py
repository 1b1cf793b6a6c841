from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.money.api import MoneyOnSheet
from app.features.money.purses import EditPurse, Purse
from app.features.money.views import purse_dialog, purse_slot

FEATURE = Feature(
    things=[Purse],
    commands=[EditPurse],
    regions={"sheet": purse_slot},
    sections=Sections("money/sections.html", {"belongings_tools": 10, "belongings": 10}),
    dialogs=[Dialog("money/dialogs/purse.html", purse_dialog, KEEPER_OR_PLAYER)],
    api=[MoneyOnSheet],
)
