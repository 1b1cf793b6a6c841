"""A new language is one `.po` file. This one is English in Cyrillic letters, so that what it misses stands out."""

import html
import re
import string
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po, write_po

from app.assets import LOCALES
from app.content import FILES
from app.rulesets.registry import RULESETS
from app.web.languages import OWN_NAMES
from tests.support.api import Keeper, Seat, client
from tests.support.copies import copy_lucid
from tests.web.visits import every_page
from tools.server import ROOT, Server

pytestmark = pytest.mark.slow

_LETTERS = "абцдефгхижклмнопщрстувшчыз"
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
# What a translator leaves alone: placeholders, dice, and the group of a specialisation.
_NOTATION = re.compile(r"(\{\w+\}|\d*D\d+(?:\+DB)?|^\w+:(?=\w))")
# Names of languages, and the title of a real book.
PROPER_NAMES = {"Lucid", *" ".join(OWN_NAMES.values()).split(), "The", "Witch", "Cult", "Western", "Europe"}


def translated(text):
    parts = _NOTATION.split(text)
    return "".join(part if place % 2 else part.translate(_CYRILLIC) for place, part in enumerate(parts))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A copy of Lucid, with a catalogue started as the manual says."""
    root = copy_lucid(tmp_path_factory.mktemp("lucid"))
    subprocess.run([sys.executable, "-m", "tools.translations", "uk"], cwd=root, check=True)
    with (root / LOCALES.relative_to(ROOT) / "uk.po").open("r+b") as file:
        catalogue = read_po(file)
        for message in catalogue:
            if message.pluralizable:
                message.string = [translated(message.id[1])] * catalogue.num_plurals
            elif message.id and "pattern" not in (message.context or ""):
                message.string = translated(message.id)
        file.seek(0)
        write_po(file, catalogue)
        file.truncate()
    demo = root / "app/content/demo"
    for note in (demo / "en").rglob("*.md"):
        # Folders and properties keep their names, which say what each page is.
        copy, (properties, fence, text) = (
            demo / "uk" / note.relative_to(demo / "en"),
            note.read_text("utf-8").rpartition("---\n"),
        )
        copy.parent.mkdir(parents=True, exist_ok=True)
        properties = re.sub("(?<=: ).*", lambda value: translated(value[0]), properties)
        copy.write_text(properties + fence + translated(text), "utf-8")
    with Server({"LUCID_DATA_DIR": str(root / "data")}, cwd=root) as running:
        yield running


def latin_words(page):
    """Those that are shown or read aloud."""
    aloud = re.findall(r'\b(?:title|alt|placeholder|aria-label)="([^"]*)"', page)
    shown = re.sub(r"<(script|style|code|kbd)\b.*?</\1>|<[^>]*>", " ", page, flags=re.DOTALL)
    return set(re.findall(r"[A-Za-zÀ-ÿ]{3,}", html.unescape(" ".join([shown, *aloud]))))


def demo(server, ruleset):
    """Its keeper's browser, and the seat that its invitation opens."""
    keeper = client(server, headers={"Accept-Language": "uk-UA,en;q=0.5"})
    page = keeper.post("/demo", data={"ruleset": ruleset}).headers["location"]
    keeper.base_url = server.url + page.removesuffix("?phone")
    campaign, token = re.search(r"/open/(\w+)#([\w-]+)", keeper.get("dialogs/invitation").text).groups()
    return keeper, Seat(server, campaign, token)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_page_of_the_demo_is_in_it(server, ruleset):
    keeper, guest = demo(server, ruleset)
    made = guest.do("random_investigator", calling="doctor")
    player = Seat(server, guest.campaign, made["token"], made["id"])
    browsers = (keeper, guest.browser("uk"), player.browser("uk"))
    pages = [(at, page) for each in browsers for at, page in every_page(each, [made["id"]]).items()]
    names = PROPER_NAMES.union(*(each["sheet"]["name"].split() for each in FILES[f"{ruleset}/investigators"].values()))
    assert {word: at for at, page in pages for word in latin_words(page) - names} == {}
    for text in ("Fear of the dark", "Medical bag", "The causeway", "Doctor"):
        assert any(translated(text) in page for _at, page in pages), text


def test_it_is_offered_and_can_be_chosen(server):
    browser = Keeper(server).browser()
    assert 'value="uk" lang="uk">Українська<' in browser.get(server.url).text
    assert re.search('<option value="uk"[^>]*>Українська<', browser.get("dialogs/settings").text)
    browser.post(f"{server.url}/preferences", data={"language": "uk"})
    home = browser.get(server.url).text
    assert '<html lang="uk"' in home
    assert re.findall(r'name="language" value="(\w+)"', home) == ["en", "fr"]


def test_the_rules_know_a_name_in_it_and_the_journal_keeps_every_language(server):
    keeper = Keeper(server)
    ada = keeper.player("Ada")
    keeper.do("skill_check", investigators=[ada.investigator], skill=translated("Spot Hidden"))
    for language, name in {"en": "Spot Hidden", "fr": "Trouver Objet Caché", "uk": translated("Spot Hidden")}.items():
        assert name in keeper.browser(language).get("journal").text
