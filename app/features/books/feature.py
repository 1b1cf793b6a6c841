from app.engine.feature import Feature
from app.features.books.commands import DropStudy, PauseStudy, RemoveSpell, RemoveTome, ResumeStudy, StockLibrary
from app.features.books.library import GrantSpell, HandTome, KnownSpell, Reading, Spell, Tome
from app.features.books.study import Books, Study

FEATURE = Feature(
    things=[Tome, Spell, Reading, KnownSpell, Study],
    commands=[StockLibrary, RemoveTome, RemoveSpell, HandTome, GrantSpell, ResumeStudy, PauseStudy, DropStudy],
    needs_parts=[Books],
    needs_commands=["add_tome", "add_spell", "cast_spell", "start_study", "resolve_study"],
)
