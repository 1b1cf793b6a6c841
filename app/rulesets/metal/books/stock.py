"""The five books that every Métal campaign starts with."""

from collections.abc import Sequence

from app.content import load
from app.engine.play import Play
from app.engine.setup import Setup
from app.features.books.library import Tome, find_spell
from app.features.demo.ready_made import in_language
from app.rulesets.metal.books.library import AddCursedBook, CursedBook, MetalSpell
from app.rulesets.metal.sheets.lore import HSAN_NAMES, SPELLS
from app.words import spellings

BOOKS = load("metal/books", dict[str, dict[str, object]])


def stock(play: Play) -> Sequence[Tome]:
    """Add the books that the library lacks."""
    language = play.table.the(Setup).language
    for key, name in SPELLS.items():
        if not find_spell(play.table, MetalSpell, key):
            aliases = (*spellings(name), *spellings(HSAN_NAMES.get(key, name)))
            play.add(MetalSpell(key=key, name=name.said(language), aliases=aliases))
    ids = {spell.key: spell.id for spell in play.table.all(MetalSpell)}
    own_names = {"hsan": {ids[key]: name.said(language) for key, name in HSAN_NAMES.items() if key in ids}}
    added = []
    for key, fields in BOOKS.items():
        if key not in (each.key for each in play.table.all(Tome)):
            book = play.get(CursedBook, AddCursedBook.model_validate(in_language(fields, language)).apply(play).id)
            added.append(play.put(book.but(key=key, spell_names=own_names.get(key, {}))))
    return added
