"""An investigator as their player may take them away: made anew from what that player's sheet shows."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from app.dice.rolling import Chance
from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.models.rewriting import is_timed, shifted
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.seats import Seat, Sender
from app.engine.table import Table
from app.engine.things import Thing
from app.features.afflictions.afflictions import Affliction
from app.features.backstory.backstory import Entry
from app.features.belongings.belongings import Belonging
from app.features.books.library import KnownSpell, Spell, Tome, reading_of
from app.features.books.study import Books
from app.features.handouts.handouts import Copy, Handout
from app.features.pictures.pictures import Picture
from app.features.printing.whole_sheet import WholeSheet, whole_sheet
from app.features.sheets.display import SheetDisplay

T = TypeVar("T", bound=Thing)


def own_copy(truth: Table, seat: Seat, investigator: str, chance: Chance) -> list[Thing]:
    """The sheet comes first."""
    table = perceive(truth, seat.investigators)
    sheet, rules = table.get(Investigator, investigator), table.ruleset
    view, display = whole_sheet(table, sheet), SheetDisplay.of(table)

    def looks(one: Investigator) -> object:
        return one.id, one.occupation, one.age, one.armour, one.tracks(), display.blocks(one), display.own_signs(one)

    # Somewhere to write blank books, and to draw ids from.
    desk = Play(Table.of(rules, [each for each in table if not isinstance(each, Tome | Spell)]), Sender(seat), chance)
    things = [
        *_personal(view),
        *_handouts(view, desk),
        *_library(view, table, desk),
        *(_known(each, table) for each in _by_rank(table) if each.owner == sheet.id and each.known_fields),
    ]
    if (portrait := table.find(Picture, view.identity.portrait)) and portrait.id not in (each.id for each in things):
        things.append(portrait)
    return [type(sheet)(**_shown(sheet, looks)).but(portrait=view.identity.portrait), *things]


def _shown(thing: T, looks: Callable[[T], object]) -> dict[str, Any]:
    """The fields that it cannot do without, and those that make a difference to how it looks, unless they time it."""
    fields: dict[str, Any] = {}
    for name, field in type(thing).model_fields.items():
        if field.is_required():
            fields[name] = getattr(thing, name)
            continue
        without = thing.but(**{name: field.get_default(call_default_factory=True)})
        if is_timed(thing, name) or looks(without) == looks(thing):
            thing = without
        else:
            fields[name] = getattr(thing, name)
    # A false skill is always the last to have been changed, and the order of keys would show it.
    return {name: dict(sorted(value.items())) if isinstance(value, dict) else value for name, value in fields.items()}


def _personal(view: WholeSheet) -> Iterator[Thing]:
    for a in view.afflictions:
        text = a.name if isinstance(a.name, str) else ""
        yield Affliction(id=a.id, owner=view.id, kind=a.kind, key=a.key, text=text, exposed=a.exposed)
    yield from (Entry(owner=view.id, **each._asdict()) for each in view.backstory)
    yield from (Belonging(owner=view.id, **each._asdict()) for each in view.belongings)


def _handouts(view: WholeSheet, desk: Play) -> Iterator[Thing]:
    yield from {h.picture: Picture(**h.picture._asdict()) for h in view.handouts if h.picture}.values()
    for held in view.handouts:
        picture = held.picture.id if held.picture else None
        handout = Handout(id=desk.new_id(), title=held.title, style=held.style, text=held.text, picture=picture)
        yield from (handout, Copy(id=held.id, owner=view.id, handout=handout.id))


def _library(view: WholeSheet, table: Table, desk: Play) -> Iterator[Thing]:
    """A book comes without its figures, and a spell that they have only read of with nothing but its name."""
    books, spells = Books.of(table), {}
    for known in view.spells:
        costs = _shown(table.get(Spell, known.id), books.figures)
        blank = _blank(desk, Spell, "add_spell", name="?")
        spells[known.id] = blank.but(
            **costs | {"id": known.id, "name": known.name, "key": known.key, "effect": known.effect}
        )
        yield KnownSpell(id=desk.new_id(), owner=view.id, spell=known.id, cast_before=known.cast_before)
    for book in view.books:
        for listed in (each for each in book.spells if each.id not in spells):
            name = table.get(Spell, listed.id).name
            spells[listed.id] = _blank(desk, Spell, "add_spell", name="?").but(id=listed.id, name=name)
        ids, called = tuple(each.id for each in book.spells), table.get(Tome, book.id).spell_names
        yield _blank(desk, Tome, "add_tome", title="?").but(
            id=book.id,
            title=book.title,
            tongue=book.tongue,
            cover=book.cover,
            contents=book.contents,
            spells=ids,
            spell_names={id: called[id] for id in ids if id in called},
        )
        # Their sheet shows it: an unread book lists no contents, and offers other things to do.
        reading = reading_of(table, view.id, book.id)
        assert reading
        yield type(reading)(
            id=desk.new_id(),
            owner=view.id,
            tome=book.id,
            held=book.held,
            understood=reading.understood,
            times_studied=book.times_studied,
        )
    yield from spells.values()


def _blank(desk: Play, kind: type[T], command: str, **fields: str) -> T:
    """As the ruleset writes one when it is given no figures."""
    desk.table.ruleset.commands[command].model_validate(fields).apply(desk)
    blank = desk.table.the(kind)
    desk.remove(blank)
    return blank


def _by_rank(table: Table) -> list[Thing]:
    return sorted(table, key=lambda each: each.rank)


def _known(thing: Thing, table: Table) -> Thing:
    fields = {name: getattr(thing, name) for name in ("id", "owner", *thing.known_fields)}
    return shifted(type(thing)(**fields), -table.the(Clock).minute)
