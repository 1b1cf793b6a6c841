"""Nothing is left untranslated."""

import re
from datetime import date, datetime
from fractions import Fraction
from string import Formatter

import pytest
from jinja2 import Environment, nodes

from app.assets import STATIC, TEMPLATES
from app.bundled import catalogue
from app.features.afflictions.lore import MANIAS, PHOBIAS
from app.features.delusions.ideas import IDEAS
from app.web.languages import say
from app.words import GLOSSARIES, _, ngettext, term
from tools.translations import Message, messages

SENTENCES = {message.id: message for message in catalogue("fr") if message.id and not message.context}
# Names and notation.
SAME_IN_BOTH = {"Lucid", "python3", "run", "py", "lan", "LUCID_PUBLIC_URL"}


def forms(text):
    return (text,) if isinstance(text, str) else text


def placeholders(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", GLOSSARIES)
def test_a_catalogue_has_exactly_the_messages_in_use(language):
    listed = {Message(message.id, message.context) for message in catalogue(language) if message.id}
    assert listed == set(messages()), "run `python -m tools.translations`"


@pytest.mark.parametrize("language", [*GLOSSARIES, "fr@metal"])
def test_every_message_is_translated_with_the_same_placeholders(language):
    wrong = [
        message.id
        for message in catalogue(language)
        for text in forms(message.string)
        if message.id and (not text or message.fuzzy or placeholders(text) not in map(placeholders, forms(message.id)))
    ]
    assert wrong == []


def test_metal_tables_have_their_own_words_for_the_keeper_and_the_books():
    own = {message.id: message.string for message in catalogue("fr@metal") if message.id}
    assert set(own) == {id for id, each in SENTENCES.items() if re.search("Gardien|[Oo]uvrage", str(each.string))}
    assert [say(_(text), "fr@metal") for text in ("Ask the keeper", "Save")] == ["Demander au meneur", "Enregistrer"]


def test_french_punctuation_keeps_its_unbreakable_space():
    texts = [text for message in SENTENCES.values() for text in forms(message.string)]
    assert [text for text in texts if re.search(r"[^\u00a0\d][:;?!»]|«[^\u00a0]", text)] == []


@pytest.mark.parametrize("path", sorted(TEMPLATES.rglob("*.html")), ids=lambda path: str(path.relative_to(TEMPLATES)))
def test_no_template_has_words_of_its_own(path):
    outputs = Environment().parse(path.read_text("utf-8")).find_all(nodes.Output)
    html = "".join(each.data if isinstance(each, nodes.TemplateData) else "§" for out in outputs for each in out.nodes)
    read_aloud = re.findall(r'\b(?:title|alt|placeholder|aria-label|data-empty|hx-confirm)="([^"]*)"', html)
    # Some macros write attributes, with no tag around them.
    shown = re.sub(r"<[^>]*>|data-[\w-]+(?:=\"[^\"]*\")?|[\w-]+=\"[^\"]*\"", " ", html)
    assert set(re.findall(r"[^\W\d]\w+", " ".join([shown, *read_aloud]))) <= SAME_IN_BOTH


def test_no_stylesheet_has_words_of_its_own():
    css = "".join(path.read_text("utf-8") for path in (STATIC / "css").glob("*.css"))
    assert re.findall(r'content: "[^"]*[a-z]{2}[^"]*"', css) == []


@pytest.mark.parametrize("lore", [PHOBIAS, MANIAS], ids=["phobias", "manias"])
def test_each_list_has_sixty_entries_in_both_languages(lore):
    assert len({each.key for each in lore}) == len({each.name.said("fr") for each in lore}) == len(lore) >= 60
    assert all(each.line.english != each.line.said("fr") and each.line.said("fr") for each in lore)


def test_every_idea_draws_on_something_that_exists():
    keys = {each.key for each in (*PHOBIAS, *MANIAS)}
    assert len(IDEAS) >= 36
    for idea in IDEAS:
        assert keys.issuperset(idea.afflictions)
        assert placeholders(idea.text.english) == placeholders(idea.text.said("fr")) == set()


def test_a_phrase_is_said_with_all_that_it_holds():
    phrase = _("{skill}: {verdict}", skill=term("Listen", "seventh/skills"), verdict=_("failure"))
    assert (say(phrase, "en"), say(phrase, "fr")) == ("Listen: failure", "Écouter\u00a0: échec")


def test_french_counts_zero_as_singular():
    said = [say(ngettext("{n} day", "{n} days", n), language) for language in ("en", "fr") for n in (0, 2)]
    assert said == ["0 days", "2 days", "0 jour", "2 jours"]


def test_peoples_own_text_is_neither_translated_nor_formatted():
    assert say(_("Gains: {item}", item="failure {n} it's"), "fr") == "Obtient\u00a0: failure {n} it's"


def test_a_slim_chance_is_not_shown_as_none():
    assert [say(Fraction(n, 100_000), "en") for n in (0, 1, 12_340, 99_999)] == ["0%", "< 0.1%", "12.3%", "> 99.9%"]


@pytest.mark.parametrize(
    ("day", "language", "said"), [(1, "fr", "1er janv."), (11, "fr", "11 janv."), (1, "en", "1 Jan")]
)
def test_french_says_the_first_of_the_month_as_an_ordinal(day, language, said):
    assert say(date(1926, 1, day), language) == said
    assert said in say(datetime(1926, 1, day), language)
