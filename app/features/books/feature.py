from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.books.api import BooksInCampaign, BooksOnSheet
from app.features.books.commands import DropStudy, PauseStudy, ResumeStudy
from app.features.books.library import GrantSpell, HandTome, KnownSpell, Reading, Spell, Tome
from app.features.books.stocking import RemoveSpell, RemoveTome, StockLibrary
from app.features.books.study import Books, Study
from app.features.books.views import book_slots, decision_slots, library_dialog
from app.words import _

FEATURE = Feature(
    things=[Tome, Spell, Reading, KnownSpell, Study],
    commands=[StockLibrary, RemoveTome, RemoveSpell, HandTome, GrantSpell, ResumeStudy, PauseStudy, DropStudy],
    regions={"keeper": decision_slots, "sheet": book_slots},
    sections=Sections("books/sections.html", {"things": 20, "keeper_sheet": 30, "menu": 35}),
    dialogs=[
        Dialog("books/dialogs/library.html", library_dialog, title=_("Library")),
        Dialog("books/dialogs/tome.html", library_dialog),
        Dialog("books/dialogs/spell.html", library_dialog),
        Dialog("books/dialogs/study.html", library_dialog),
    ],
    api=[BooksInCampaign, BooksOnSheet],
    needs_parts=[Books],
    needs_commands=["add_tome", "add_spell", "cast_spell", "start_study", "resolve_study"],
    needs_templates=["books/casting.html", "books/resolving.html", "books/studying.html"],
)
