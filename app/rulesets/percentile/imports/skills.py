"""Matching imported skills to an edition's own."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from app.features.imports.preview import CharacterRead, SkillRead
from app.features.imports.remarks import Remarks
from app.rulesets.percentile.sheets.editing import MOST_SKILLS
from app.rulesets.percentile.sheets.sheet import Sheet
from app.rulesets.percentile.sheets.skills import MYTHOS, SkillList
from app.words import Language, Term, _, fold

S = TypeVar("S", bound=Sheet)


def with_skills(sheet: S, who: CharacterRead, language: Language, converted: bool, remarks: Remarks) -> S:
    found = _by_key(sheet, who, language, remarks)
    if over := list(found)[MOST_SKILLS:]:
        names = tuple(found.pop(key)[0].name for key in over)
        remarks.leave_out(_("A sheet holds {most} skills. Left out: {names}.", most=MOST_SKILLS, names=names))
    known, raised, values = sheet.rules.skills, [], {}
    for key, skills in found.items():
        value, base = max(each.value for each in skills), known.base(key, sheet.characteristics)
        if converted and value < base:
            value = base
            raised.append(known.name(key))
        if value != base or key not in known.listed:
            values[key] = value
    sheet = sheet.but(skills=values)
    for key, skills in found.items():
        if any(each.ticked for each in skills) and sheet.can_be_ticked(key):
            sheet = sheet.with_tick(key, True)
    _note_changes(known, found, remarks)
    if raised:
        remarks.guess(_("Raised to their base value in this edition: {names}.", names=tuple(raised)))
    return sheet


def _by_key(sheet: Sheet, who: CharacterRead, language: Language, remarks: Remarks) -> dict[str, list[SkillRead]]:
    found: dict[str, list[SkillRead]] = defaultdict(list)
    for skill in who.skills:
        for key in sheet.rules.skills.meant_by(skill, language) or (sheet.key_for(skill.name),):
            if key in sheet.rules.not_skills.values():
                remarks.leave_out(_("“{name}” is not a skill.", name=skill.name))
            elif key != MYTHOS:
                found[next((each for each in found if fold(each) == fold(key)), key)].append(skill)
    if who.dodge is not None and "dodge" not in found:
        found["dodge"].append(SkillRead(name="Dodge", value=who.dodge))
    return found


def _note_changes(known: SkillList, found: Mapping[str, list[SkillRead]], remarks: Remarks) -> None:
    renamed = []
    for key, skills in found.items():
        name = known.name(key)
        if len(skills) > 1:
            merged = tuple(f"{each.name} {each.value}" for each in skills)
            remarks.guess(_("{name} takes the best of: {skills}.", name=name, skills=merged))
        elif isinstance(name, Term) and not name.matches(skills[0].name):
            renamed.append(_("{before} → {after}", before=skills[0].name, after=name))
    if renamed:
        remarks.guess(_("Skills under our names: {names}.", names=tuple(renamed)))
    if own := tuple(key for key in found if not known.is_known(key)):
        remarks.guess(_("Kept as skills of their own: {names}.", names=own))
