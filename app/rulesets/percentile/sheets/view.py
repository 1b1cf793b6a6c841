"""A sheet as the pages show it, field by field."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from app.engine.characters import Sign, Track
from app.engine.clock import Clock, span
from app.engine.table import Table
from app.engine.views.screens import Screen, Viewer, single_region
from app.rulesets.percentile.downtime.treatment import TREATMENTS, Treatment
from app.rulesets.percentile.horrors.insanity import INSANITIES
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import Key
from app.rulesets.percentile.sheets.sheet import Sheet
from app.rulesets.percentile.sheets.skills import SkillList
from app.words import Term, Words, _, ngettext


@dataclass(frozen=True, slots=True)
class Figures:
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
    rows = _skill_rows(sheet.rules.skills, values, skills, sheet.mythos, sheet.ticks)
    return {
        "body": Figures(tuple(sheet.rollable()), sheet.rules.derived(sheet)),
        "skills": tuple(_hindered(sheet, row) for row in rows) if sheet.has_hurt_parts else rows,
    }


def _hindered(sheet: Sheet, row: SkillRow) -> SkillRow:
    chance = sheet.chance(row.key)
    return row if chance == row.value else replace(row, chance=chance)


# Most skills stand at their base on most sheets, which can share the row.
_row = lru_cache(maxsize=4096)(SkillRow)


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
        _row(key, known.name(key), value, value > known.base(key, values), key in ticks)
        for key, value in known.values(values, dict(skills), mythos, ticks).items()
    )


def own_skills_slot(viewer: Viewer) -> Screen:
    """The names that the keeper's forms suggest."""
    known = PercentileRules.of(viewer.table).skills
    own = {key: known.name(key) for s in viewer.table.all(Sheet) for key in s.skills if key not in known.listed}
    return single_region("own_skills", "rolls/own_skills.html", (known, tuple(own.values())))


def public_signs(sheet: Sheet) -> Sequence[Sign]:
    signs = list(sheet.signs())
    if sheet.insanity == "permanent":
        signs.append(Sign(INSANITIES["permanent"], "mad"))
    if sheet.bout and sheet.bout.rounds:
        signs.append(Sign(_("Bout of madness: {form}", form=sheet.rules.mind.form(sheet.bout).name), "mad"))
    return signs


def own_signs(sheet: Sheet) -> Sequence[Sign]:
    signs = list(sheet.signs())
    if sheet.known_insanity(sheet.rules.options) != "none":
        signs.append(Sign(INSANITIES[sheet.insanity], "mad"))
    if sheet.bout:
        form = sheet.rules.mind.form(sheet.bout)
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
        signs.append(Sign(_("Bout: {form}", form=sheet.rules.mind.form(bout).name), "mad", left, "end_bout"))
    signs += [
        Sign(TREATMENTS[each.kind], detail=_("next roll in {span}", span=span(each.due - minute)))
        for each in table.owned(Treatment, sheet.id)
    ]
    if sheet.insanity in ("none", "temporary") and (nearness := sheet.rules.mind.towards_a_fifth(sheet, minute)):
        signs.append(Sign(nearness, "quiet"))
    if sheet.mythos:
        signs.append(Sign(_("Mythos {points}", points=sheet.mythos), "quiet"))
    return signs
