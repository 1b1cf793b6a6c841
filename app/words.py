"""Words that wait for their reader's language."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from pydantic import GetJsonSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

# The language of the source.
ENGLISH = "en"

Language = Annotated[str, GetPydanticSchema(lambda _type, _handler: core_schema.literal_schema(list(LANGUAGES)))]
# A language's words for the game, by context and English text.
Glossary = Mapping[tuple[str, str], str]

# Each language with its name, and each translation's glossary. Filled in by `app/__init__.py`.
LANGUAGES: dict[Language, "Term"] = {}
GLOSSARIES: dict[Language, Glossary] = {}


@dataclass(frozen=True, slots=True)
class Phrase:
    """A sentence of the interface, looked up in the gettext catalogue when somebody reads it."""

    message: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str | None = None

    def naming(self, aliases: Mapping[str, str]) -> "Phrase":
        """With some of the names in it replaced."""

        def named(value: object) -> object:
            if isinstance(value, Phrase):
                return value.naming(aliases)
            return aliases.get(value, value) if isinstance(value, str) else value

        return Phrase(self.message, tuple((key, named(value)) for key, value in self.values), self.plural)


@dataclass(frozen=True, slots=True)
class Term:
    """A piece of the game itself. It carries every language, so that the rules can recognise it in any."""

    texts: dict[Language, str]

    @classmethod
    def of(cls, text_in: Callable[[Language], str]) -> "Term":
        """For one that is put together from others."""
        return cls({language: text_in(language) for language in LANGUAGES})

    @property
    def english(self) -> str:
        return self.texts[ENGLISH]

    def said(self, language: Language) -> str:
        return self.texts.get(language, self.texts[ENGLISH])

    def filled(self, **values: "Term | str") -> "Term":
        """With its placeholders filled in, language by language."""
        return Term.of(lambda each: self.said(each).format_map({name: said(values[name], each) for name in values}))

    def matches(self, text: str) -> bool:
        return fold(text) in map(fold, self.texts.values())

    def __hash__(self) -> int:
        return hash(self.english)

    @classmethod
    def __get_pydantic_core_schema__(cls, _type: object, _handler: object) -> CoreSchema:
        """Stored as `{"en": …, "fr": …}`. Only English is needed, since languages come and go."""
        text = core_schema.str_schema()
        fields = {each: core_schema.typed_dict_field(text, required=each == ENGLISH) for each in LANGUAGES}
        return core_schema.no_info_wrap_validator_function(
            lambda value, check: value if isinstance(value, cls) else _completed(*check(value).items()),
            core_schema.typed_dict_schema(fields),
            # In `Term | str`, this fails on a string, and Pydantic then tries the other.
            serialization=core_schema.plain_serializer_function_ser_schema(lambda value: value.texts),
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(schema) | {"required": list(LANGUAGES)}


def term(english: str, context: str = "term", /) -> Term:
    """A name of the game, from the catalogues. The context tells apart two meanings of one English word."""
    found = {language: each[context, english] for language, each in GLOSSARIES.items() if (context, english) in each}
    return Term({ENGLISH: english} | found)


@lru_cache(maxsize=2048)
def _completed(*texts: tuple[Language, str]) -> Term:
    """A term that was stored before a language was added gains it, if it is still in the catalogues."""
    stored = Term(dict(texts))
    lacking = (glossary for language, glossary in GLOSSARIES.items() if language not in stored.texts)
    alike = (term(text, context) for glossary in lacking for context, text in glossary if text == stored.english)
    return next((each for each in alike if stored.texts.items() <= each.texts.items()), stored)


# A plain string is somebody's own text, and is never translated.
Words = str | Phrase | Term


def _(message: str, /, **values: object) -> Phrase:
    return Phrase(message, tuple(values.items()))


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> Phrase:
    return Phrase(singular, (("n", n), *values.items()), plural)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def fold(text: str) -> str:
    """What is left of a name without its case, accents and spacing."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not letter.isspace() and not unicodedata.combining(letter))


def said(name: Term | str, language: Language) -> str:
    return name if isinstance(name, str) else name.said(language)


def spellings(name: Term | str) -> tuple[str, ...]:
    """A name in every language."""
    return (name,) if isinstance(name, str) else tuple(name.texts.values())
