from app.engine.commands import KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections, the_sheet
from app.features.board.api import BoardInCampaign, FindsOnSheet
from app.features.board.finds import Find, RevealClue, TakeFind, VisitPlace
from app.features.board.jottings import Jot, Jotting
from app.features.board.postings import Posting
from app.features.board.sharing import RemoveClue, ShareFind, ShareHandout, WriteClue
from app.features.board.views import board_slots, find_slots, jot_dialog, shared_dialog, whole_board_dialog
from app.words import _

FEATURE = Feature(
    things=[Find, Posting, Jotting],
    commands=[RevealClue, VisitPlace, TakeFind, WriteClue, ShareHandout, ShareFind, RemoveClue, Jot],
    regions={"player": board_slots, "keeper_sheet": find_slots},
    sections=Sections("board/sections.html", {"board": 10, "journal_tools": 5, "keeper_sheet": 75, "menu": 40}),
    dialogs=[
        Dialog("board/dialogs/shared.html", shared_dialog, title=_("Case board")),
        Dialog("board/dialogs/share.html", the_sheet, KEEPER_OR_PLAYER),
        Dialog("board/dialogs/whole_board.html", whole_board_dialog, frozenset({"player"})),
        Dialog("board/dialogs/jot.html", jot_dialog, frozenset({"player"})),
    ],
    api=[BoardInCampaign, FindsOnSheet],
)
