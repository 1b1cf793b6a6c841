from app.engine.characters import Investigator
from app.engine.commands import ANYONE, KEEPER_OR_PLAYER
from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections, the_sheet
from app.features.sheets.api import SheetsOnSheet
from app.features.sheets.display import SheetDisplay
from app.features.sheets.invitation import candidate_slots
from app.features.sheets.sheets import Adjust, RemoveInvestigator
from app.features.sheets.views import add_dialog, companion_slots, edit_dialog, sheet_slots
from app.words import _

FEATURE = Feature(
    things=[Investigator],
    commands=[Adjust, RemoveInvestigator],
    regions={"sheet": sheet_slots, "player": companion_slots, "invitation": candidate_slots},
    sections=Sections(
        "sheets/sections.html",
        {
            "player_head": 10,
            "skills": 10,
            "skills_tools": 10,
            "journal": 30,
            "journal_tools": 20,
            "party_tools": 10,
            "sheet_tools": 20,
        },
    ),
    dialogs=[
        Dialog("sheets/dialogs/adjust.html", the_sheet),
        Dialog("sheets/dialogs/state.html", the_sheet),
        Dialog("sheets/dialogs/add_investigator.html", add_dialog, ANYONE, title=_("Write a new investigator")),
        Dialog("sheets/dialogs/edit_sheet.html", edit_dialog, KEEPER_OR_PLAYER),
    ],
    api=[SheetsOnSheet],
    needs_parts=[SheetDisplay],
    needs_commands=["add_investigator", "edit_sheet"],
    needs_templates=["sheets/rolling.html"],
)
