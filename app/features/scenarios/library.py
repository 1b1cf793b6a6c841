"""The creatures, books and lists that go with a scenario."""

from collections.abc import Iterable, Sequence

from app.engine.models.rewriting import renamed
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.books.library import Spell, Tome, find_spell
from app.features.fights.creatures import Species
from app.features.scenarios.parcel import OwnList
from app.words import fold

LIBRARY = (Spell, Tome, Species, OwnList)


def namesake(table: Table, thing: Thing) -> Thing | None:
    match thing:
        case Spell(key=key, name=name):
            return find_spell(table, Spell, key or name) or find_spell(table, Spell, name)
        case Tome(key=key, title=title):
            return next((t for t in table.all(Tome) if (key and t.key == key) or fold(t.title) == fold(title)), None)
        case Species(name=name):
            return next((each for each in table.all(Species) if fold(each.name) == fold(name)), None)
    return None


def with_their_spells(table: Table, ids: Iterable[str]) -> list[Thing]:
    wanted = set(ids)
    wanted |= {spell for each in table.all(Tome) if each.id in wanted for spell in each.spells}
    return [each for kind in LIBRARY for each in table.all(kind) if each.id in wanted]


def shelve(play: Play, things: Sequence[Thing]) -> dict[str, str]:
    """Add them, and return their new ids by their old. One that the campaign has by name stays, unless it is a list."""
    ids: dict[str, str] = {}
    was = play.table
    for thing in sorted(things, key=lambda each: not isinstance(each, Spell)):
        if isinstance(thing, OwnList):
            old = next(iter(was.all(type(thing))), OwnList())
            here: Thing = play.save(thing.but(id=old.id, rank=old.rank))
        else:
            here = was.find(type(thing), thing.id) or namesake(was, thing) or play.add(renamed(thing, ids))
        ids[thing.id] = here.id
    return ids
