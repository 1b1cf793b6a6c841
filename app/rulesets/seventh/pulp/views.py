"""Talents on a sheet and on paper, and Pulp's dialogs."""

from typing import NamedTuple

from app.engine.characters import Investigator
from app.engine.table import Table
from app.engine.views.layout import Context
from app.engine.views.screens import Screen, Viewer, single_region
from app.features.fights.dialogs import named, people_in_sight
from app.features.printing.whole_sheet import Extras, MoreOnSheet
from app.features.sheets.sheets import is_locked
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.heroics import RANKS, Heroics, heroics_of, rank_of, talent, talents_of
from app.rulesets.seventh.pulp.talents import EFFECTS
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.api import Gifts, TalentValue
from app.words import Language, Term, Words, _, said, spellings


class TalentView(NamedTuple):
    # What a command calls it.
    key: str
    name: Term | str
    effect: str | None
    line: Words
    # The Luck that using it from the sheet takes.
    cost: int
    paid: bool


def talent_views(table: Table, who: str) -> tuple[TalentView, ...]:
    owed = {each.name for each in heroics_of(table, who).owed}
    return tuple(
        TalentView(
            key=spellings(each.name)[0],
            name=each.name,
            effect=each.effect,
            line=each.does.line if each.does else "",
            cost=each.does.cost if each.does and each.does.at_will else 0,
            paid=each.name in owed,
        )
        for each in talents_of(table, who)
    )


def archetype_of(table: Table, who: str) -> str:
    return heroics_of(table, who).archetype if options(table).pulp else ""


def hero_slot(viewer: Viewer) -> Screen:
    table, who = viewer.table, viewer.who
    if not options(table).pulp:
        return {"hero": []}
    return single_region("hero", "pulp/hero.html", (archetype_of(table, who), talent_views(table, who)))


def gore_slot(viewer: Viewer) -> Screen:
    """The horror form's switch for gore, which is shown only while some hero has the talent that ignores it."""
    spares = any(talent(viewer.table, each.owner or "", "unshockable") for each in viewer.table.all(Heroics))
    return single_region("gore", "pulp/gore.html", None) if spares else {"gore": []}


def talents_dialog(viewer: Viewer) -> Context:
    table, sheet = viewer.table, viewer.sheet
    known = SeventhRules.of(table).skills
    return {
        "sheet": sheet,
        "archetype": archetype_of(table, sheet.id),
        "talents": talent_views(table, sheet.id),
        "effects": EFFECTS,
        "guns": [(key, each.name) for key, each in known.known.items() if known.group_of(key) == "firearms"],
        "locked": is_locked(table, viewer.seat),
    }


def pep_talk_dialog(viewer: Viewer) -> Context:
    who, known = viewer.character, SeventhRules.of(viewer.table).skills
    assert isinstance(who, Body)
    friends = [each for each in people_in_sight(viewer) if isinstance(each, Investigator) and each.id != who.id]
    return {"who": who, "friends": named(friends), "skill": who.number(known.stand_in("psychoanalysis"))}


def foe_dialog(viewer: Viewer) -> Context:
    who = viewer.character
    return {
        "who": who,
        "ranks": RANKS,
        "rank": rank_of(viewer.table, who),
        "luck": heroics_of(viewer.table, who.id).luck,
    }


class PrintedTalents(MoreOnSheet):
    def extras(self, table: Table, investigator: str) -> tuple[Extras, ...]:
        archetype = archetype_of(table, investigator)
        talents = tuple((each.name, each.line) for each in talent_views(table, investigator))
        return Extras(_("Archetype"), ((archetype, ""),) if archetype else ()), Extras(_("Talents"), talents)


class HeroicGifts(Gifts):
    def archetype(self, table: Table, who: str) -> str:
        return archetype_of(table, who)

    def talents(self, table: Table, who: str, language: Language) -> list[TalentValue]:
        return [TalentValue(name=said(each.name, language), effect=each.effect) for each in talents_of(table, who)]
