"""Bonus and penalty dice, each with its cause."""

from collections.abc import Iterable, Mapping
from typing import Literal

from app.engine.models.tagged import Frozen
from app.engine.table import Table
from app.features.afflictions.afflictions import gripping
from app.rulesets.percentile.sheets.body import LUCK, Body
from app.rulesets.seventh.sheets.sheet import Sheet
from app.rulesets.seventh.sheets.skills import is_combat
from app.words import Phrase, Term, _, ngettext, signed


class Penalty(Frozen):
    kind: Literal["phobia", "mania"]
    # None when it comes from the bout itself.
    name: Term | str | None = None

    def told(self) -> Phrase:
        return _("penalty die: {cause}", cause=self.name or _("bout of madness"))


def penalties(table: Table, sheet: Body, skill: str, spared: bool) -> tuple[Penalty, ...]:
    """At most one die for phobias and one for manias. Luck is no action, and takes none.

    Whoever fights or flees is `spared` their phobias, whatever the skill.
    """
    if skill == LUCK or not isinstance(sheet, Sheet):
        return ()
    found = {}
    for each in gripping(table, sheet):
        if not (each.kind == "phobia" and (spared or is_combat(sheet, skill))):
            found[each.kind] = Penalty(kind=each.kind, name=each.name)
    for kind in ("phobia", "mania"):
        if sheet.bout and sheet.bout.kind == kind:
            found[kind] = Penalty(kind=kind)
    return tuple(found.values())


Cause = Literal[
    "outnumbered", "surprised", "build", "point_blank", "aimed", "large", "small", "cover", "hidden", "running",
    "hurried", "loading", "into_melee", "volley", "keeper", "rest", "care", "dark", "two_weapons", "edge",
    "caution", "impaired", "throttle", "on_the_move", "tyre",
]  # fmt: skip
_CAUSES: dict[Cause, Phrase] = {
    "outnumbered": _("outnumbered"),
    "surprised": _("surprised"),
    "build": _("a lesser Build"),
    "point_blank": _("point blank"),
    "aimed": _("a round of aiming"),
    "large": _("a large target"),
    "small": _("a small target"),
    "cover": _("dived for cover"),
    "hidden": _("half hidden"),
    "running": _("a running target"),
    "hurried": _("several shots"),
    "loading": _("loading and firing"),
    "into_melee": _("firing into melee"),
    "volley": _("a later volley"),
    "keeper": _("the keeper's decision"),
    "rest": _("resting"),
    "care": _("under medical care"),
    "dark": _("darkness"),
    "two_weapons": _("a weapon in each hand"),
    "caution": _("taking care"),
    "impaired": _("a damaged vehicle"),
    "throttle": _("full throttle"),
    "on_the_move": _("on the move"),
    "tyre": _("at a tyre"),
}


class Extra(Frozen):
    """Bonus dice, or penalty dice if negative, and what brings them."""

    cause: Cause
    dice: int
    # Of an edge, such as a talent.
    name: Term | str = ""

    def told(self) -> Phrase:
        return _("{name} {by}", name=_CAUSES.get(self.cause, self.name), by=signed(self.dice))


def total(extras: Iterable[Extra]) -> int:
    return sum(each.dice for each in extras)


def extras(dice: Mapping[Cause, int]) -> tuple[Extra, ...]:
    return tuple(Extra(cause=cause, dice=count) for cause, count in dice.items() if count)


def reasons(extras: tuple[Extra, ...], hindered: tuple[Penalty, ...]) -> list[Phrase]:
    return [each.told() for each in extras] + [each.told() for each in hindered]


def extra_dice_shown(bonus: int) -> tuple[Phrase, ...]:
    if bonus > 0:
        return (ngettext("{n} bonus die", "{n} bonus dice", bonus),)
    return (ngettext("{n} penalty die", "{n} penalty dice", -bonus),) if bonus else ()
