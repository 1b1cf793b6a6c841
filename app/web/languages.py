"""Putting words into a reader's language."""

import gettext
from datetime import date, datetime
from fractions import Fraction
from functools import cache, lru_cache
from io import BytesIO

from babel.dates import format_date, format_datetime
from babel.messages.mofile import write_mo
from babel.numbers import format_decimal, format_percent
from starlette.requests import HTTPConnection

from app.assets import LOCALES
from app.bundled import catalogue, conventions
from app.web.gate.visitors import seated_as
from app.words import ENGLISH, LANGUAGES, Language, Phrase, Term, term

LANGUAGE_COOKIE = "lucid_language"

# A language, or one as a ruleset's players speak it, such as `fr@metal`, whose catalogue holds only what differs.
Locale = str

# Babel has no pattern for an ordinal such as the French "1er", so the first of a month has patterns of its own.
_MOMENT = term("EEE d MMM y, HH:mm", "date pattern")
_FIRST_MOMENT = term("EEE d MMM y, HH:mm", "date pattern, on the first of a month")
_DAY = term("d MMM", "date pattern")
_FIRST_DAY = term("d MMM", "date pattern, on the first of a month")
_PERCENT = term("#0.#%", "number pattern")
_RARE = Fraction(1, 1000)

# For the language pickers: what each language calls itself.
OWN_NAMES = {language: name.said(language).title() for language, name in LANGUAGES.items()}


def language_of(locale: Locale) -> Language:
    return locale.partition("@")[0]


@cache
def _spoken_in(language: Language, ruleset: str | None) -> Locale:
    return f"{language}@{ruleset}" if (LOCALES / f"{language}@{ruleset}.po").is_file() else language


@cache
def _translations(locale: Locale) -> gettext.NullTranslations:
    if locale == ENGLISH:
        return gettext.NullTranslations()
    # Compiled in memory, so that there is no built file to go stale.
    compiled = BytesIO()
    write_mo(compiled, catalogue(locale))
    compiled.seek(0)
    translations = gettext.GNUTranslations(compiled)
    if locale not in LANGUAGES:
        translations.add_fallback(_translations(language_of(locale)))
    return translations


@lru_cache(maxsize=1024)
def _date(moment: datetime, language: Language) -> str:
    pattern = _FIRST_MOMENT if moment.day == 1 else _MOMENT
    return format_datetime(moment, pattern.said(language), locale=conventions(language))


@lru_cache(maxsize=1024)
def _day(day: date, language: Language) -> str:
    pattern = _FIRST_DAY if day.day == 1 else _DAY
    return format_date(day, pattern.said(language), locale=conventions(language))


@lru_cache(maxsize=8192)
def _sentence(locale: Locale, message: str, plural: str | None, count: int | None) -> str:
    known = _translations(locale)
    text = known.ngettext(message, plural, count) if plural and count is not None else known.gettext(message)
    return text.replace("'", "’")


def _chance(chance: Fraction, language: Language) -> str:
    """What is possible is never shown as impossible, nor what can fail as certain."""
    shown = min(max(chance, _RARE), 1 - _RARE) if 0 < chance < 1 else chance
    sign = "< " if chance < shown else "> " if chance > shown else ""
    return sign + format_percent(float(shown), _PERCENT.said(language), locale=conventions(language))


def say(value: object, locale: Locale) -> str:
    match value:
        case str():
            return value
        case int():
            return str(value)
        case Phrase():
            count = dict(value.values).get("n") if value.plural else None
            text = _sentence(locale, value.message, value.plural, count if isinstance(count, int) else None)
            return text.format_map({name: say(each, locale) for name, each in value.values})
        case Term():
            return value.said(language_of(locale))
        case tuple() | list():
            return ", ".join(say(each, locale) for each in value)
        case datetime():
            return _date(value, language_of(locale))
        case date():
            return _day(value, language_of(locale))
        case Fraction():
            return _chance(value, language_of(locale))
        case float():
            return format_decimal(value, "#0.0", locale=conventions(language_of(locale)))
        case _:
            return "" if value is None else str(value)


def reader_language(connection: HTTPConnection) -> Language:
    """The one they chose, else their browser's, else that of the campaign they are asking about."""
    tags = [part.partition(";")[0].strip() for part in connection.headers.get("accept-language", "").split(",")]
    # A browser that asks for `fr-CA` is content with `fr`.
    accepted = [wish for tag in tags for wish in (tag, tag.partition("-")[0].lower())]
    seated = seated_as(connection)
    wishes = [connection.cookies.get(LANGUAGE_COOKIE), *accepted, seated.language if seated else None]
    return next((wish for wish in wishes if wish and wish in LANGUAGES), ENGLISH)


def reader_locale(connection: HTTPConnection) -> Locale:
    seated = seated_as(connection)
    return _spoken_in(reader_language(connection), seated.ruleset if seated else None)
