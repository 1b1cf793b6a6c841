"""Splitting the party, and bringing it together again."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Ids
from app.engine.play import Play
from app.engine.table import Table
from app.features.fights.creatures import Creature
from app.features.fights.order import Fighter
from app.features.presence.whereabouts import (
    NOWHERE,
    groups,
    newcomers_last,
    party,
    place,
    present,
    whereabouts,
    witnesses,
)
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _


class PartySplit(Fact, tag="party_split"):
    notable: ClassVar = True

    groups: tuple[tuple[str, ...], ...]

    def told(self) -> Telling:
        if len(self.groups) < 2:
            return Telling(_("The party is together again"), tone="quiet")
        return Telling(
            _("The party is split"), tuple(_("{name}", name=names) for names in self.groups), "quiet", listed=True
        )


class CompanyChanged(Fact, tag="company_changed"):
    """A player learns who is with them, and nothing of how the rest are grouped."""

    names: tuple[str, ...]

    def told(self) -> Telling:
        return Telling(_("Is now with {name}", name=self.names) if self.names else _("Is now alone"), tone="quiet")


def regroup(play: Play, wanted: Sequence[Sequence[str]], mover: str | None = None) -> None:
    """Those who are not named make up one more group."""
    table, named = play.table, {id: number for number, ids in enumerate(wanted, 1) for id in ids}
    numbers = {each.id: named.get(each.id, len(wanted) + 1) for each in party(table)}
    if len({numbers[each.id] for each in present(table)}) < 2:
        numbers = dict.fromkeys(numbers, 0)
    before = {each.id: _company(play, each) for each in party(table)}
    met = [each for each in table.all(Creature) if whereabouts(table, each.id).id]
    for who, number in (numbers | {each.id: _stays_with(table, each, numbers, mover) for each in met}).items():
        if number != whereabouts(table, who).group:
            place(play, who, group=number)
    changed = [each for each in party(play.table) if _company(play, each) != before[each.id]]
    if changed:
        play.note(PartySplit(groups=tuple(tuple(each.name for each in group) for group in groups(play.table))))
    for sheet in changed:
        play.tell(sheet, None, CompanyChanged(names=_company(play, sheet)))


def _stays_with(table: Table, creature: Creature, numbers: Mapping[str, int], mover: str | None) -> int:
    """The new group of most of those it was fighting, or else facing. It does not follow one who slips away."""
    facing = [id for id in numbers if whereabouts(table, id).group == whereabouts(table, creature.id).group]
    foes = [id for id in facing if table.owned(Fighter, id)] or facing
    counted = Counter(numbers[id] for id in [id for id in foes if id != mover] or foes)
    return max(counted, key=counted.__getitem__, default=NOWHERE)


def _company(play: Play, sheet: Investigator) -> tuple[str, ...]:
    near = witnesses(play.table, sheet.id) - {sheet.id}
    return tuple(each.name for each in party(play.table) if each.id in near)


class SplitParty(Command):
    """Put investigators in groups, each of which sees only its own. Those left out stay together; none reunites."""

    label: ClassVar[Phrase] = _("Splitting the party")

    type: Literal["split_party"] = "split_party"
    groups: Annotated[tuple[Ids, ...], Field(max_length=60)] = ()

    def apply(self, play: Play) -> None:
        named = [play.get(Investigator, id) for group in self.groups for id in group]
        if twice := next((each for each in named if named.count(each) > 1), None):
            raise Refusal(Code.INVALID, _("{name} cannot be in two groups.", name=twice.name), field="groups")
        regroup(play, self.groups)


class JoinGroup(Command):
    """Move one investigator to another's side, or with no `beside` off on their own."""

    label: ClassVar[Phrase] = _("Splitting the party")

    type: Literal["join_group"] = "join_group"
    investigator: Id
    beside: Id | None = None

    def apply(self, play: Play) -> None:
        mover = play.get(Investigator, self.investigator).id
        beside = play.get(Investigator, self.beside).id if self.beside else None
        if beside == mover:
            return
        now: dict[int, list[str]] = {}
        for sheet in (each for each in party(play.table) if each.id != mover):
            now.setdefault(whereabouts(play.table, sheet.id).group, []).append(sheet.id)
        ordered = (now[number] for number in sorted(now, key=newcomers_last))
        wanted = [[*ids, mover] if beside in ids else ids for ids in ordered]
        regroup(play, wanted if beside else [*wanted, [mover]], mover)
