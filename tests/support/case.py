"""A party with a case file, and scenarios to bring into it."""

from io import BytesIO
from zipfile import ZipFile

from PIL import Image

from app.engine.perform import perform
from app.engine.seats import Sender
from app.engine.views.screens import Viewer
from app.features.case_file.buttons import buttons_of
from app.features.case_file.search import search
from app.features.case_file.views import reading
from app.features.pages.index import index_of
from app.features.pages.pages import Page
from app.features.scenarios.bringing import BringScenario
from app.features.scenarios.packing import pack
from app.formats.lucid.case_file import write_case_file
from app.web.files.images import as_stored
from app.web.files.scenarios.reading import Corrections, read_scenario
from app.web.files.scenarios.unpacking import unpack
from app.web.languages import say
from app.web.rendering import environment
from app.web.screens import page_for
from tests.support.party import Party


def png(colour="red"):
    Image.new("RGB", (8, 6), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def zipped(files):
    with ZipFile(file := BytesIO(), "w") as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return file.getvalue()


VAULT = {
    "Saltmarsh/Scenes/The Boathouse.md": "# The Boathouse\n\n> It smells of tar.\n\n"
    "A Listen roll finds [[Wet boots]]. [[Hester Quill|The widow]] waits outside.\n\nThe eels cost 1/1D6.\n",
    "Saltmarsh/NPCs/Hester_Quill.md": "---\ntype: npc\nseen_as: The widow\n---\n"
    "# Mrs. Hester Quill\n\n![[hester.png]]\n\n"
    "She scuttled the *Marigold*.\n\n## Statistics\n\nSTR 45 CON 60 SIZ 50 DEX 55 APP 50 INT 70 POW 65 EDU 60\n"
    "Attacks: Gaff 35%, damage 1D6\nSkills: Persuade 60%, Listen 40%\n",
    "Saltmarsh/Clues/Wet boots.md": "> They are a woman's, and full of sand.\n\nThey are Hester's.\n",
    "Saltmarsh/Odds and ends.md": "Remember the barometer.\n",
    "Saltmarsh/Attachments/hester.png": png(),
    "Saltmarsh/.obsidian/app.json": "{}",
}


def as_files(files):
    return [(path, data if isinstance(data, bytes) else data.encode()) for path, data in files.items()]


class Case(Party):
    def __init__(self, ruleset="seventh", seed=0):
        super().__init__(ruleset, seed)
        self.files = {}
        if self.metal:
            # So that one die can pass.
            self.keeper("edit_campaign", options={"thresholds": [2, 3, 4, 5]})

    def write(self, title, text="", kind="note", **fields):
        return self.made("write_page", title=title, text=text, kind=kind, **fields)

    def bring(self, files, **corrections):
        """Its `Brought`. What could not be read is left in `refused`."""
        found = read_scenario(self.table, unpack(as_files(files)), Corrections(**corrections), as_stored)
        self.refused = {path: each.code for path, each in found.unpacked.problems.items()}
        command = BringScenario(parcel=found.parcel)
        brought = self._keep(perform(self.table, Sender(self._seat(None)), command, self.chance)).made
        self.files |= brought.pictures
        return brought

    def download(self):
        parcel = pack(self.table, {each.id for each in self.table.all(Page)})
        return write_case_file(self.table.ruleset, parcel, self.files)

    def pages(self):
        return {each.title: each for each in index_of(self.table).pages}

    def kinds(self):
        return {title: each.kind for title, each in self.pages().items()}

    def links(self, title):
        return [each.title for each in index_of(self.table).links(self.pages()[title])]

    def buttons(self, page):
        return buttons_of(self.table, self.table.get(Page, page))

    def press(self, page, label, **fields):
        button = next(each for each in self.buttons(page) if each.label == label)
        return self.keeper("use_button", page=page, button=button.key, **fields)

    def html(self, page):
        viewer = Viewer.of(self._seat(None), self.table, asked={"page": page})
        template = environment("en", self.table.ruleset).get_template("case_file/read.html")
        return template.render(page=page_for(self.table, viewer.seat, "en", None), pins=[], **reading(viewer))

    def search(self, words, who=None, language="en"):
        found = search(Viewer.of(self._seat(who), self.table), words, lambda text: say(text, language))
        return [(each.kind, each.title) for each in found]

    def board(self, who):
        return [each.value.title for each in self.screen(who)["board"] if each.template == "board/card.html"]

    def roll(self, who, passes):
        """Real dice for a roll that passes, or fails."""
        if self.metal:
            return {f"{who}.pool": [6 if passes else 1]}
        return {f"{who}.check": 2 if passes else 95}
