"""Recognising a file, and handing it to its reader."""

from app.features.imports.limits import FILE_TOO_LARGE, LARGEST_FILE, count_entries
from app.features.imports.preview import Preview
from app.features.imports.remarks import quoted
from app.features.stat_blocks.reading import read_stat_blocks
from app.formats import dholes
from app.formats.checks import checked
from app.formats.decoding import decode
from app.formats.documents import Node, find_documents
from app.formats.foundry import packs
from app.formats.foundry.actors import read_actor
from app.formats.foundry.books import read_book
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _, ngettext


def read(data: bytes) -> Preview:
    """Returns a preview or raises a `Refusal`, whatever the bytes are."""
    if len(data) > LARGEST_FILE:
        raise Refusal(Code.TOO_LARGE, FILE_TOO_LARGE)
    warnings: list[Phrase] = []
    text = decode(data, warnings).rstrip()
    if not text:
        raise Refusal(Code.EMPTY, _("There is nothing to read: the file or paste is empty."))
    documents = find_documents(text.lstrip(), warnings)
    if documents is not None:
        return _from_json(documents, warnings)
    if characters := read_stat_blocks(text, warnings):
        return Preview(format="stat_block", characters=tuple(map(checked, characters)), warnings=tuple(warnings))
    reason = _("No stat block was found. One needs three characteristics or more, like STR 50 CON 60 SIZ 65.")
    raise Refusal(Code.NOT_RECOGNISED, reason)


def _from_json(documents: list[Node], warnings: list[Phrase]) -> Preview:
    investigators, actors, books, others = [], [], [], []
    for document in packs.current(documents):
        if dholes.is_investigator(document):
            investigators.append(document)
        elif packs.is_actor(document):
            actors.append(document)
        elif packs.is_book(document):
            books.append(document)
        else:
            others.append(quoted(document["name"].text) or "?")
    if not (investigators or actors or books):
        reason = _("That JSON is neither a Dhole’s House investigator nor a Foundry CoC7 character, creature or book.")
        raise Refusal(Code.NOT_RECOGNISED, reason)
    count_entries(len(investigators) + len(actors) + len(books))
    if others:
        warnings.append(
            ngettext(
                "{n} entry is neither a character nor a book, and was left out: {names}",
                "{n} entries are neither characters nor books, and were left out: {names}",
                len(others),
                names=", ".join(others[:5] + ["…"] * (len(others) > 5)),
            )
        )
    return Preview(
        format="dholes_house" if investigators else "foundry",
        characters=tuple(map(checked, (*map(dholes.read_investigator, investigators), *map(read_actor, actors)))),
        tomes=tuple(map(read_book, books)),
        warnings=tuple(warnings),
    )
