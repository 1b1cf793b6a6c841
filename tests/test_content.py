"""The game's lists are checked as they are loaded, and its terms are stored as they always were."""

import pytest
from pydantic import TypeAdapter, ValidationError

from app import content, words
from app.rulesets.percentile.sheets.skills import Skill
from app.words import GLOSSARIES, Term, term

NAME = TypeAdapter(Term | str)


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ({"_name": "Dowsing"}, "base"),
        ({"_name": "Dowsing", "base": "high"}, "base"),
        ({"_name": "Dowsing", "base": 5, "bsae": 5}, "bsae"),
    ],
    ids=["missing", "wrong type", "misspelt"],
)
def test_a_mistake_names_its_file_entry_and_field(entry, field, monkeypatch):
    monkeypatch.setitem(content.FILES, "house/skills", {"dowsing": entry})
    with pytest.raises(ValidationError, match=rf"(?s)dowsing\.{field}.*house/skills\.toml"):
        content.load("house/skills", dict[str, Skill])


@pytest.mark.parametrize("edition", ["seventh", "classic"])
def test_every_shipped_skill_is_marked_for_translation(edition):
    """A skill's name may be plain text, but only in a campaign's own list."""
    assert all("_name" in skill for skill in content.FILES[f"{edition}/skills"]["listed"].values())


def test_each_edition_has_its_own_word_for_one_english_name():
    assert [term("Ride", f"{each}/skills").said("fr") for each in ("seventh", "classic")] == [
        "Équitation",
        "Monter à cheval",
    ]


@pytest.mark.parametrize("stored", [{"en": "Listen", "fr": "Écouter"}, {"en": "Eels", "fr": "Anguilles"}, "Listen"])
def test_a_stored_name_is_written_as_it_was_read(stored):
    assert NAME.dump_python(NAME.validate_python(stored), mode="json", warnings="error") == stored


def test_a_stored_term_gains_a_language_that_was_added_since(monkeypatch):
    monkeypatch.setitem(
        GLOSSARIES, "de", {("seventh/skills", "Track"): "Spuren", ("classic/skills", "Track"): "Fährte"}
    )
    # Another test may have read the same term, with the languages of its time.
    words._completed.cache_clear()
    stored = [("Track", "Pister"), ("Track", "Suivre une piste"), ("Track", "Voie")]
    read = [NAME.validate_python({"en": english, "fr": french}) for english, french in stored]
    assert [each.said("de") for each in read] == ["Spuren", "Fährte", "Track"]


def test_a_stored_term_needs_english_and_opens_without_a_language_that_has_gone():
    assert NAME.validate_python({"en": "Eels", "tlh": "ghargh"}) == Term({"en": "Eels"})
    with pytest.raises(ValidationError):
        NAME.validate_python({"fr": "Anguilles"})
