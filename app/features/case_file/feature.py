from app.engine.feature import Feature
from app.engine.views.layout import Dialog, Sections
from app.features.case_file.marks import Mark
from app.features.case_file.pressing import ReadAloud, UseButton
from app.features.case_file.views import button_dialog, give_dialog, quote_dialog
from app.features.case_file.writing import PinPage, RemoveFolder, RemovePage, WritePage

FEATURE = Feature(
    things=[Mark],
    commands=[WritePage, RemovePage, RemoveFolder, PinPage, UseButton, ReadAloud],
    sections=Sections("case_file/sections.html", {"keeper_nav": 5, "pane": 10}),
    dialogs=[
        Dialog("case_file/dialogs/button.html", button_dialog),
        Dialog("case_file/dialogs/give_page.html", give_dialog),
        Dialog("case_file/dialogs/quote.html", quote_dialog),
    ],
)
