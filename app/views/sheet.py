"""One investigator's sheet, from whichever table it is given: the true one, or the one its player perceives."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.engine.characters import Investigator, Sign, Track
from app.engine.table import Table
from app.features.afflictions.afflictions import LORE, Affliction, Kind
from app.features.backstory.backstory import HEADINGS, Entry, Heading
from app.features.belongings.belongings import Belonging
from app.features.fights.combat import Combat
from app.features.fights.weapons import Weapon
from app.features.pictures.pictures import Picture
from app.features.sheets.display import SheetDisplay
from app.views.books import BookView, SpellView, StudyView, books_of, spells_of, studies_of
from app.views.fights import WeaponView, weapon_views
from app.views.handouts import HandoutView, handouts_held
from app.views.regions import Region, Screen, single_region
from app.words import Term


class Face(NamedTuple):
    """All that anyone at the table may know of an investigator."""

    id: str
    name: str
    occupation: str
    signs: tuple[Sign, ...]


class Identity(NamedTuple):
    name: str
    occupation: str
    age: int | None
    portrait: str | None


class AfflictionView(NamedTuple):
    id: str
    kind: Kind
    key: str | None
    name: Term | str
    line: Term | None
    exposed: bool
    gripping: bool


class EntryView(NamedTuple):
    id: str
    heading: Heading
    text: str
    key_connection: bool
    corrupted: bool
    former: tuple[str, ...]
    damaged: bool


class BelongingView(NamedTuple):
    id: str
    name: str
    note: str


class SheetView(NamedTuple):
    id: str
    identity: Identity
    tracks: tuple[Track, ...]
    blocks: Mapping[str, object]
    afflictions: tuple[AfflictionView, ...]
    backstory: tuple[EntryView, ...]
    belongings: tuple[BelongingView, ...]
    handouts: tuple[HandoutView, ...]
    studies: tuple[StudyView, ...]
    books: tuple[BookView, ...]
    spells: tuple[SpellView, ...]
    weapons: tuple[WeaponView, ...]


def face(table: Table, sheet: Investigator) -> Face:
    return Face(sheet.id, sheet.name, sheet.occupation, tuple(SheetDisplay.of(table).public_signs(sheet)))


def portrait_of(table: Table, sheet: Investigator) -> str | None:
    """An undo may bring back a portrait whose picture has since been thrown away."""
    picture = table.find(Picture, sheet.portrait)
    return picture.id if picture and picture.portrait else None


def afflictions(table: Table, investigator: str) -> tuple[AfflictionView, ...]:
    insane = table.get(Investigator, investigator).insane
    return tuple(
        AfflictionView(
            each.id,
            each.kind,
            each.key,
            each.name,
            LORE[each.key].line if each.key else None,
            each.exposed,
            each.exposed and insane,
        )
        for each in table.owned(Affliction, investigator)
    )


def sheet_view(table: Table, sheet: Investigator, keeper: bool = False) -> SheetView:
    entries = sorted(table.owned(Entry, sheet.id), key=lambda entry: list(HEADINGS).index(entry.heading))
    return SheetView(
        sheet.id,
        Identity(sheet.name, sheet.occupation, sheet.age, portrait_of(table, sheet)),
        tuple(sheet.tracks()),
        SheetDisplay.of(table).blocks(sheet),
        afflictions(table, sheet.id),
        tuple(EntryView(e.id, e.heading, e.text, e.key_connection, e.corrupted, e.former, e.damaged) for e in entries),
        tuple(BelongingView(each.id, each.name, each.note) for each in table.owned(Belonging, sheet.id)),
        handouts_held(table, sheet.id),
        studies_of(table, sheet.id),
        books_of(table, sheet.id),
        spells_of(table, sheet.id),
        weapon_views(sheet, table.owned(Weapon, sheet.id), keeper),
    )


def sheet_screen(table: Table, sheet: Investigator, signs: Sequence[Sign], keeper: bool = False) -> Screen:
    view = sheet_view(table, sheet, keeper)
    screen = {
        **single_region("identity", "sheet/identity.html", view.identity),
        **single_region("signs", "sheet/signs.html", tuple(signs)),
        "tracks": [Region(f"track-{each.key}", "sheet/track.html", each) for each in view.tracks],
        "afflictions": [Region(f"affliction-{each.id}", "sheet/affliction.html", each) for each in view.afflictions],
        "backstory": [Region(f"entry-{each.id}", "sheet/entry.html", each) for each in view.backstory],
        "belongings": [Region(f"belonging-{each.id}", "sheet/belonging.html", each) for each in view.belongings],
        "weapons": [Region(f"weapon-{each.id}", "fights/weapon.html", each) for each in view.weapons],
        **single_region("injuries", "sheet/injuries.html", Combat.of(table).injuries(sheet, table)),
        "studies": [Region(f"study-{each.id}", "books/study.html", each) for each in view.studies],
        "books": [Region(f"book-{each.id}", "books/book.html", each) for each in view.books],
        "spells": [Region(f"spell-{each.id}", "books/spell.html", each) for each in view.spells],
        "handouts": [Region(f"handout-{each.id}", "sheet/handout.html", each) for each in reversed(view.handouts)],
    }
    for name, value in view.blocks.items():
        screen |= single_region(name, f"{table.ruleset.key}/sheet/{name}.html", value)
    return screen
