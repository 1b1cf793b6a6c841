from app.engine.feature import Feature
from app.engine.undo.commands import LatestUndo, Redo, Undo
from app.engine.views.layout import Sections
from app.features.journal.api import JournalInCampaign
from app.features.journal.views import keeper_journal_slots, player_journal_slots

FEATURE = Feature(
    things=[LatestUndo],
    commands=[Undo, Redo],
    regions={"keeper": keeper_journal_slots, "player": player_journal_slots},
    sections=Sections("journal/sections.html", {"side": 20, "dock": 10, "journal": 40, "journal_tools": 10}),
    api=[JournalInCampaign],
)
