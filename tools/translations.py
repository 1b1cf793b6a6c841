"""`python -m tools.translations` brings the catalogues up to date with the code, the templates and the content.

Given the code of a new language, such as `de` or `pt-BR`, it starts that one's catalogue too.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from jinja2 import Environment, nodes

from app import content
from app.assets import CONTENT, LOCALES, TEMPLATES
from app.bundled import catalogue, conventions
from app.words import GLOSSARIES, Language

_ROOT = Path(__file__).parent.parent


class Message(NamedTuple):
    # With its plural, if it has one.
    id: str | tuple[str, str]
    # Only the game's own terms have one.
    context: str | None = None


_FUNCTIONS = ("_", "ngettext", "term")


def _called(function: str, text: str, second: str | None = None) -> Message:
    if function == "term":
        return Message(text, second or "term")
    return Message((text, second) if second else text)


def _in_python(path: Path) -> Iterator[Message]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name("term"), [ast.Name(), *_]):
                pass  # A text of the content, which is found in its own file.
            case ast.Call(ast.Name(function), arguments) if function in _FUNCTIONS:
                yield _called(function, *map(ast.literal_eval, arguments[:2]))


def _in_template(path: Path) -> Iterator[Message]:
    for node in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and node.node.name in _FUNCTIONS:
            yield _called(node.node.name, *(each.as_const() for each in node.args[:2]))


def _in_content(path: Path) -> Iterator[Message]:
    name = path.relative_to(CONTENT).with_suffix("").as_posix()
    texts: list[str] = []
    content.translated(content.FILES[name], texts.append)
    return (Message(text, name) for text in texts)


def messages() -> dict[Message, set[str]]:
    """Each with the files that use it. Babel's own extractor would miss a phrase nested in another."""
    readers = {".py": _in_python, ".html": _in_template, ".toml": _in_content}
    found = defaultdict(set)
    for path in sorted([*_ROOT.glob("app/**/*.py"), *TEMPLATES.rglob("*.html"), *CONTENT.rglob("*.toml")]):
        for message in readers[path.suffix](path):
            found[message].add(path.relative_to(_ROOT).as_posix())
    return dict(found)


def update(language: Language) -> None:
    wanted = Catalog()
    for message, files in messages().items():
        wanted.add(message.id, locations=[(file, 0) for file in sorted(files)], context=message.context)
    is_new = language not in GLOSSARIES
    translated = Catalog(conventions(language), project="Lucid", fuzzy=False) if is_new else catalogue(language)
    translated.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with (LOCALES / f"{language}.po").open("wb") as file:
        write_po(file, translated, width=120, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    for each in {*GLOSSARIES, *sys.argv[1:]}:
        update(each)
