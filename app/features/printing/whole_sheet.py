"""All that is on one investigator's sheet, for what shows it in one piece."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from app.engine.characters import Track
from app.engine.rules import Part
from app.engine.table import Table
from app.engine.views.screens import Viewer
from app.features.afflictions.views import AfflictionView, afflictions_of
from app.features.backstory.views import EntryView, backstory_of
from app.features.belongings.views import BelongingView, belongings_of
from app.features.books.views import BookView, SpellView, books_of, spells_of
from app.features.fights.views import WeaponView, weapon_views
from app.features.fights.weapons import Weapon
from app.features.handouts.handouts import HandoutView
from app.features.handouts.views import handouts_held
from app.features.money.views import PurseView, purse_view
from app.features.sheets.views import Identity, sheet_view
from app.words import Words


class Extras(NamedTuple):
    title: Words
    # Each a name and a note.
    entries: tuple[tuple[Words, Words], ...]


class MoreOnSheet(Part, ABC):
    """For a ruleset that keeps something of its own beside the sheet."""

    @abstractmethod
    def extras(self, table: Table, investigator: str) -> tuple[Extras, ...]: ...


class WholeSheet(NamedTuple):
    id: str
    identity: Identity
    tracks: tuple[Track, ...]
    blocks: Mapping[str, object]
    afflictions: tuple[AfflictionView, ...]
    backstory: tuple[EntryView, ...]
    belongings: tuple[BelongingView, ...]
    handouts: tuple[HandoutView, ...]
    books: tuple[BookView, ...]
    spells: tuple[SpellView, ...]
    weapons: tuple[WeaponView, ...]
    purse: PurseView | None
    extras: tuple[Extras, ...]


def whole_sheet(viewer: Viewer) -> WholeSheet:
    table, perceived, sheet = viewer.table, viewer.perceived, viewer.sheet
    return WholeSheet(
        *sheet_view(table, sheet),
        afflictions_of(table, sheet.id),
        backstory_of(table, sheet.id),
        belongings_of(table, sheet.id),
        handouts_held(table, sheet.id),
        books_of(perceived, sheet.id),
        spells_of(perceived, sheet.id),
        weapon_views(sheet, perceived.owned(Weapon, sheet.id), keeper=False),
        purse_view(table, sheet.id),
        MoreOnSheet.of(table).extras(table, sheet.id) if table.rules.has(MoreOnSheet) else (),
    )
