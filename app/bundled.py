"""Reading the content and the translations that come with Lucid."""

import tomllib
from functools import cache
from typing import Any

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from app.assets import CONTENT, LOCALES
from app.words import ENGLISH, Glossary, Language, Term


def _translated_into() -> list[Language]:
    # A file such as `fr@metal.po` is one ruleset's wording of a language.
    return sorted(path.stem for path in LOCALES.glob("*.po") if "@" not in path.stem)


@cache
def conventions(language: Language) -> Locale:
    """How it writes dates, numbers and the names of languages."""
    return Locale.parse(language, sep="-")


def languages() -> dict[Language, Term]:
    codes = [ENGLISH, *_translated_into()]
    return {
        code: Term({reader: conventions(code).get_display_name(conventions(reader)) or code for reader in codes})
        for code in codes
    }


def catalogue(locale: str) -> Catalog:
    with (LOCALES / f"{locale}.po").open("rb") as file:
        return read_po(file)


def glossaries() -> dict[Language, Glossary]:
    return {
        language: {
            (each.context, str(each.id)): str(each.string)
            for each in catalogue(language)
            if each.context and each.string and not each.fuzzy
        }
        for language in _translated_into()
    }


def content_files() -> dict[str, dict[str, Any]]:
    return {
        path.relative_to(CONTENT).with_suffix("").as_posix(): tomllib.loads(path.read_text("utf-8"))
        for path in sorted(CONTENT.rglob("*.toml"))
    }


def content_notes() -> dict[str, str]:
    return {path.relative_to(CONTENT).as_posix(): path.read_text("utf-8") for path in sorted(CONTENT.rglob("*.md"))}
