from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.reference.views import rules_dialog
from app.words import _

FEATURE = Feature(
    sections=Sections("reference/sections.html", {"menu": 70}),
    dialogs=[Dialog("reference/dialogs/rules.html", rules_dialog, KEEPER_OR_PLAYER, title=_("The rules in brief"))],
)
