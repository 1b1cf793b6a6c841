"""A sheet as the pages show it, field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from app.engine.characters import Sign, Track
from app.engine.clock import Clock, span
from app.engine.table import Table
from app.rulesets.percentile.downtime.treatment import TREATMENTS, Treatment
from app.rulesets.percentile.fights.combat import PercentileCombat
from app.rulesets.percentile.fights.weapons import KINDS, MECHANISMS
from app.rulesets.percentile.sanity.insanity import INSANITIES
from app.rulesets.percentile.sheets.body import CONDITIONS
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key
from app.rulesets.percentile.sheets.sheet import Sheet
from app.rulesets.percentile.sheets.skills import SkillList
from app.words import Term, Words, _, ngettext


def catalogue(kind: type[Sheet], rules: PercentileCombat[Any], rolls: Sequence[Term]) -> dict[str, object]:
    return {
        "characteristics": CHARACTERISTICS,
        "dice": kind.dice,
        "rolls": rolls,
        "skills": kind.skill_list.listed,
        "known_skills": kind.skill_list.known,
        "groups": kind.skill_list.groups,
        "conditions": {key: CONDITIONS[key] for key in rules.conditions},
        "insanities": INSANITIES,
        "treatments": TREATMENTS,
        "models": rules.models,
        "surprise": rules.surprise,
        "kinds": KINDS,
        "mechanisms": MECHANISMS,
        "damage_bonus": Term(kind.bonus_name.en.capitalize(), kind.bonus_name.fr.capitalize()),
        "never_ticked": kind.skill_list.never_ticked,
    }


@dataclass(frozen=True, slots=True)
class Build:
    rollable: tuple[Track, ...]
    derived: Words


@dataclass(frozen=True, slots=True)
class SkillRow:
    key: str
    name: Term | str
    value: int
    trained: bool
    ticked: bool
    # Only where a wound makes it other than the value.
    chance: int | None = None


def blocks(sheet: Sheet) -> Mapping[str, object]:
    values, skills = tuple(sheet.characteristics.items()), tuple(sheet.skills.items())
    rows = _skill_rows(sheet.skill_list, values, skills, sheet.mythos, sheet.ticks)
    return {
        "body": Build(tuple(sheet.rollable()), sheet.derived()),
        "skills": tuple(_hindered(sheet, row) for row in rows) if sheet.has_hurt_parts else rows,
    }


def _hindered(sheet: Sheet, row: SkillRow) -> SkillRow:
    chance = sheet.chance(row.key)
    return row if chance == row.value else replace(row, chance=chance)


# Listed for every open page at every change, and seldom changed.
@lru_cache(maxsize=2048)
def _skill_rows(
    known: SkillList,
    characteristics: tuple[tuple[Key, int], ...],
    skills: tuple[tuple[str, int], ...],
    mythos: int,
    ticks: tuple[str, ...],
) -> tuple[SkillRow, ...]:
    values = dict(characteristics)
    return tuple(
        SkillRow(key, known.name(key), value, value > known.base(key, values), key in ticks)
        for key, value in known.values(values, dict(skills), mythos).items()
    )


def dashboard(table: Table) -> Mapping[str, object]:
    sheets = table.all(Sheet)
    own = {key: s.skill_list.name(key) for s in sheets for key in s.skills if key not in s.skill_list.listed}
    return {"own_skills": tuple(own.values())}


def public_signs(sheet: Sheet) -> Sequence[Sign]:
    signs = list(sheet.signs())
    if sheet.insanity == "permanent":
        signs.append(Sign(INSANITIES["permanent"], "mad"))
    if sheet.bout and sheet.bout.rounds:
        signs.append(Sign(_("Bout of madness: {form}", form=sheet.form(sheet.bout).name), "mad"))
    return signs


def own_signs(sheet: Sheet) -> Sequence[Sign]:
    signs = list(sheet.signs())
    if sheet.insanity != "none":
        signs.append(Sign(INSANITIES[sheet.insanity], "mad"))
    if sheet.bout:
        form = sheet.form(sheet.bout)
        signs.append(Sign(_("Bout of madness: {form}", form=form.name), "mad", form.line))
    return signs


def keeper_signs(sheet: Sheet, table: Table) -> Sequence[Sign]:
    signs, minute = list(sheet.signs(keeper=True)), table.the(Clock).minute
    if sheet.insanity != "none":
        left = None if sheet.insane_until is None else _("{span} left", span=span(sheet.insane_until - minute))
        signs.append(Sign(INSANITIES[sheet.insanity], "mad", left))
    if bout := sheet.bout:
        if bout.until is None:
            left = ngettext("{n} round left", "{n} rounds left", bout.rounds or 0)
        else:
            left = _("found in {span}", span=span(bout.until - minute))
        signs.append(Sign(_("Bout: {form}", form=sheet.form(bout).name), "mad", left, "end_bout"))
    signs += [
        Sign(TREATMENTS[each.kind], detail=_("next roll in {span}", span=span(each.due - minute)))
        for each in table.owned(Treatment, sheet.id)
    ]
    if sheet.insanity in ("none", "temporary") and (nearness := sheet.towards_a_fifth(minute)):
        signs.append(Sign(nearness, "quiet"))
    if sheet.mythos:
        signs.append(Sign(_("Mythos {points}", points=sheet.mythos), "quiet"))
    return signs
