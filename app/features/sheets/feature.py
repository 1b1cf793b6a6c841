from app.engine.characters import Investigator
from app.engine.feature import Feature
from app.features.sheets.display import SheetDisplay
from app.features.sheets.sheets import Adjust, RemoveInvestigator

FEATURE = Feature(
    things=[Investigator],
    commands=[Adjust, RemoveInvestigator],
    needs_parts=[SheetDisplay],
    needs_commands=["add_investigator", "edit_sheet"],
)
