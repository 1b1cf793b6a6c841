from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.words import _

FEATURE = Feature(
    sections=Sections("reference/sections.html", {"menu": 70}),
    dialogs=[Dialog("reference/dialogs/rules.html", roles=KEEPER_OR_PLAYER, title=_("The rules in brief"))],
)
