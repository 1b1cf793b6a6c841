"""An investigator as their player may take them away: made anew from what that player's sheet shows."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, TypeVar

from app.dice.rolling import Chance
from app.engine.characters import Investigator
from app.engine.clock import Clock
from app.engine.models.rewriting import is_timed, shifted
from app.engine.play import Play
from app.engine.seats import Seat, Sender
from app.engine.table import Table
from app.engine.things import Thing
from app.engine.views.screens import Viewer
from app.features.books.library import KnownSpell, Spell, Tome, reading_of
from app.features.books.study import Books
from app.features.handouts.handouts import Copy, Handout
from app.features.pictures.pictures import Picture
from app.features.printing.whole_sheet import WholeSheet, whole_sheet
from app.features.sheets.display import SheetDisplay

T = TypeVar("T", bound=Thing)


def own_copy(truth: Table, seat: Seat, investigator: str, chance: Chance) -> list[Thing]:
    """The sheet comes first."""
    viewer = Viewer.of(seat, truth, shown=investigator)
    table, sheet = viewer.perceived, viewer.sheet
    view, display = whole_sheet(viewer), SheetDisplay.of(table)

    def looks(one: Investigator) -> object:
        return (
            one.id,
            one.occupation,
            one.age,
            one.armour,
            one.armour_dice,
            one.tracks(),
            display.blocks(one),
            display.own_signs(one),
        )

    # Somewhere to write blank books, and to draw ids from.
    bookless = (each for each in table if not isinstance(each, Tome | Spell))
    desk = Play(Table.of(table.ruleset, bookless), Sender(seat), chance)
    things = [*_personal(viewer), *_handouts(view, table, desk), *_library(view, table, desk)]
    if (portrait := table.find(Picture, view.identity.portrait)) and portrait.id not in (each.id for each in things):
        things.append(portrait)
    return [type(sheet)(**_shown(sheet, looks)).but(portrait=view.identity.portrait, cameo=sheet.cameo), *things]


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


def _personal(viewer: Viewer) -> Iterator[Thing]:
    """What is theirs alone, and stands by itself. Ranks are left out, since an imagined thing's would betray it."""
    for thing in sorted(viewer.table, key=attrgetter("shelf")):
        kind, seen = type(thing), {name: value for name, value in thing if name != "rank"}
        is_theirs = thing.owner == viewer.shown and kind.visibility and kind.visibility.owner
        is_whole = all(name in seen for name, field in kind.model_fields.items() if field.is_required())
        if kind.travels and is_theirs and is_whole and set(thing.refers_to()) == {thing.owner}:
            yield shifted(kind(**seen), -viewer.table.the(Clock).minute)


def _handouts(view: WholeSheet, table: Table, desk: Play) -> Iterator[Thing]:
    pictures = [id for h in view.handouts for id in (h.picture.id if h.picture else None, *dict(h.pictures).values())]
    for picture in filter(None, (table.find(Picture, id) for id in dict.fromkeys(pictures))):
        yield Picture(id=picture.id, width=picture.width, height=picture.height)
    for held in view.handouts:
        handout = Handout(id=desk.new_id(), title=held.title, style=held.style, text=held.text, markdown=held.markdown)
        yield handout.but(picture=held.picture.id if held.picture else None, pictures=dict(held.pictures))
        yield Copy(id=held.id, owner=view.id, handout=handout.id)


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
