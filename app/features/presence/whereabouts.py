"""Who is with whom. It decides who witnesses what."""

from collections.abc import Collection, Hashable
from typing import ClassVar

from app.engine.characters import Character, Investigator
from app.engine.perception import Company
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import THE_ONLY_ONE, Thing, Visibility
from app.features.presence.fallen import Epitaph

# The group of a creature that nobody is left to face.
NOWHERE = -1


class Whereabouts(Thing, tag="whereabouts"):
    """Where one character is. Without one, an investigator is in group 0 and a creature has not been seen."""

    shelf: ClassVar[str] = "whereabouts"
    relative_fields: ClassVar = ("group",)
    visibility: ClassVar = Visibility(owner=("away", "on_paper"))

    group: int = 0
    away: bool = False
    # Their player has no screen.
    on_paper: bool = False

    def settle(self, play: Play) -> None:
        """The last group left becomes group 0, or a newcomer would find themselves apart from it."""
        if not play.is_rewinding and (who := play.table.find(Character, self.owner)) and who.figment:
            # A phantom is wherever its victim is.
            place(play, who.id, group=whereabouts(play.table, who.figment.victim).group)
        if self.group > 0 and len(left := _numbers(play.table)) < 2:
            for each in play.table.all(Whereabouts):
                together = each.group in left or play.table.find(Investigator, each.owner)
                play.put(each.but(group=0 if together else NOWHERE))

    def unique_keys(self) -> Collection[Hashable]:
        return [THE_ONLY_ONE]


_USUAL = Whereabouts()


def whereabouts(table: Table, who: str | None) -> Whereabouts:
    return next((each for each in table.all(Whereabouts) if each.owner == who), _USUAL)


def place(play: Play, who: str, **changes: object) -> None:
    old = whereabouts(play.table, play.get(Character, who).id)
    play.save(old.but(owner=who, **changes))


def party(table: Table) -> list[Investigator]:
    buried = {each.owner for each in table.all(Epitaph)}
    return [each for each in table.all(Investigator) if each.id not in buried]


def present(table: Table) -> list[Investigator]:
    away = {each.owner for each in table.all(Whereabouts) if each.away}
    return [each for each in party(table) if each.id not in away]


def groups(table: Table) -> list[list[Investigator]]:
    found: dict[int, list[Investigator]] = {}
    for sheet in present(table):
        found.setdefault(whereabouts(table, sheet.id).group, []).append(sheet)
    return [found[number] for number in sorted(found, key=newcomers_last)]


def newcomers_last(group: int) -> tuple[bool, int]:
    """Orders groups so that an arrival, who is in group 0, renumbers nobody."""
    return group == 0, group


def is_split(table: Table) -> bool:
    return len(groups(table)) > 1


def _numbers(table: Table) -> set[int]:
    numbers = {each.owner: each.group for each in table.all(Whereabouts)}
    return {numbers.get(each.id, 0) for each in party(table)}


def is_scattered(table: Table) -> bool:
    """Split, counting those who are away tonight."""
    return len(_numbers(table)) > 1


def witnesses(table: Table, who: str) -> set[str]:
    """The investigators who see what happens to someone. The players of the dead hear only what everyone does."""
    places = {each.owner: each for each in table.all(Whereabouts)}
    here = places.get(who, _USUAL)
    if here.away or not (here.id or table.find(Investigator, who)):
        return set()
    tonight = present(table)
    near = {each.id for each in tonight if places.get(each.id, _USUAL).group == here.group}
    if (seen := table.find(Character, who)) and seen.figment:
        return near & {seen.figment.victim}
    return near if not near or len(near) < len(tonight) else near | {each.owner or "" for each in table.all(Epitaph)}


def in_sight(table: Table, who: Character, of: tuple[str, ...] | list[str]) -> bool:
    return who.id in of or not witnesses(table, who.id).isdisjoint(of)


def group_of(table: Table, who: Character) -> int | None:
    """None for a creature that no group has before it."""
    here = whereabouts(table, who.figment.victim if who.figment else who.id)
    return here.group if who.figment or isinstance(who, Investigator) or (here.id and here.group != NOWHERE) else None


def facing(table: Table, who: Character) -> list[Investigator]:
    """Those who see a creature, or would if it showed itself."""
    if who.figment:
        return [each for each in present(table) if each.id == who.figment.victim]
    group = group_of(table, who)
    return [each for each in present(table) if group in (None, whereabouts(table, each.id).group)]


def is_alone(table: Table, sheet: Investigator) -> bool:
    others = witnesses(table, sheet.id) - {sheet.id}
    return is_split(table) and all(table.get(Investigator, id).dead for id in others)


class Groups(Company):
    def present(self, table: Table) -> list[Investigator]:
        return present(table)

    def witnesses(self, table: Table, who: str) -> set[str]:
        return witnesses(table, who)
