"""What a roll can draw on: aspects, flaws, and the phobias and manias that serve as flaws."""

from collections.abc import Sequence

from app.engine.models.tagged import Frozen
from app.engine.table import Table
from app.features.afflictions.afflictions import Affliction
from app.refusal import NotFound
from app.rulesets.metal.sheets.lore import aspect_identity, aspect_title
from app.rulesets.metal.sheets.sheet import Sheet
from app.words import ENGLISH, Phrase, Term, _, said, signed


class Asset(Frozen):
    # As a command names it.
    key: str
    name: Term | str
    dice: int
    flaw: bool

    def told(self) -> Phrase:
        told = _("{name} {by}", name=self.name, by=signed(self.dice))
        return _("{name} (flaw)", name=told) if self.flaw else told

    def answers_to(self, name: str) -> bool:
        return aspect_identity(name) == aspect_identity(self.key) or (
            isinstance(self.name, Term) and self.name.matches(name)
        )


def own_assets(sheet: Sheet) -> tuple[Asset, ...]:
    return tuple(
        Asset(
            key=each.name,
            name=aspect_title(each.name),
            dice=sheet.score(each.xp) * (-1 if each.flaw else 1),
            flaw=each.flaw,
        )
        for each in sheet.aspects
    )


def as_flaw(affliction: Affliction) -> Asset:
    return Asset(key=said(affliction.name, ENGLISH), name=affliction.name, dice=-1, flaw=True)


def usable(table: Table, sheet: Sheet) -> list[Asset]:
    return [*own_assets(sheet), *map(as_flaw, table.owned(Affliction, sheet.id))]


def named(table: Table, sheet: Sheet, names: Sequence[str]) -> tuple[Asset, ...]:
    found, known = [], usable(table, sheet)
    for name in names:
        if (asset := next((each for each in known if each.answers_to(name)), None)) is None:
            raise NotFound(_("There is no “{name}” on this sheet.", name=name))
        found.append(asset)
    return tuple(dict.fromkeys(found))
