"""What something imported has become, in a few lines."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.table import Table
from app.engine.views.screens import Viewer
from app.features.books.library import Tome
from app.features.books.study import Books
from app.features.fights.creatures import Species
from app.features.imports.importer import Importer
from app.features.money.purses import Purse, written
from app.features.printing.whole_sheet import whole_sheet
from app.words import Words, _, ngettext


class Summary(NamedTuple):
    figures: Sequence[Words]
    brings: Sequence[Words] = ()
    # Each weapon's name and figures.
    weapons: Sequence[tuple[Words, Sequence[Words]]] = ()
    notes: str = ""


def summary(table: Table, id: str | None) -> Summary:
    if tome := table.find(Tome, id):
        return Summary(Books.of(table).figures(tome), [tome.spell_name(table, each) for each in tome.spells])
    if species := table.find(Species, id):
        return Summary(Importer.of(table).species_figures(species), notes=species.notes)
    return _of_investigator(table, table.get(Investigator, id))


def _of_investigator(truth: Table, true_sheet: Investigator) -> Summary:
    viewer = Viewer.as_player_of(truth, true_sheet.id)
    table, sheet, view = viewer.table, viewer.sheet, whole_sheet(viewer)
    tracks = [_("{name} {value}", name=each.short or each.name, value=each.current) for each in view.tracks]
    brings: list[Words] = [
        *(each.name for each in view.weapons),
        *(each.name for each in view.belongings),
        *(each.name for each in view.afflictions),
        *(each.name for each in view.spells),
        *(each.title for each in view.books),
    ]
    brings += [written(each.cents, each.currency) for each in table.owned(Purse, sheet.id) if each.cents]
    if view.backstory:
        brings.append(ngettext("{n} backstory entry", "{n} backstory entries", len(view.backstory)))
    if sheet.portrait:
        brings.append(_("a portrait"))
    return Summary(
        [*tracks, *Importer.of(table).figures(sheet)], brings, [(each.name, each.figures) for each in view.weapons]
    )
