from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.clues.api import CluesInCampaign
from app.features.clues.clues import Clue
from app.features.clues.sharing import RemoveClue, ShareHandout, WriteClue
from app.features.clues.views import clue_slots, folder_dialog, share_dialog

FEATURE = Feature(
    things=[Clue],
    commands=[WriteClue, ShareHandout, RemoveClue],
    regions={"player": clue_slots},
    sections=Sections("clues/sections.html", {"things": 60, "menu": 40}),
    dialogs=[
        Dialog("clues/dialogs/folder.html", folder_dialog),
        Dialog("clues/dialogs/share.html", share_dialog, KEEPER_OR_PLAYER),
    ],
    api=[CluesInCampaign],
)
