"""Correcting skills and attacks. An attack and its skill are one number, so each takes the other along."""

import re
from collections.abc import Iterator, Mapping, Sequence

from app.engine.models.fields import LONGEST_NAME
from app.features.imports.arms import is_named_for, is_used_with
from app.features.imports.limits import LONGEST_LIST
from app.features.imports.preview import NAMELESS, CharacterRead, SkillRead, WeaponRead
from app.features.imports.remarks import Remarks, quoted
from app.features.imports.skills import dodge_among, mythos_among, split_name
from app.features.stat_blocks.damage import with_damage
from app.formats.corrections.fields import Correction, WeaponCorrection
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _, fold

_BETWEEN = re.compile(r"[;\n]|,(?![^()]{0,120}\))")
_SKILL = re.compile(rf"([^\W\d].{{0,{LONGEST_NAME - 1}}}?)[ :]+([0-9]{{1,3}}) ?%?\.?")


def with_abilities(who: CharacterRead, correction: Correction) -> CharacterRead:
    if unknown := [place for place in correction.skills if place > len(who.skills)]:
        raise Refusal(Code.INVALID, _("There is no such field."), field=f"skills.{unknown[0]}")
    values = _led_by_attacks(who, correction.weapons) | correction.skills
    changed = {who.skills[place - 1]: value for place, value in values.items()}
    added = {fold(each.name): each for each in _more_skills(correction.more_skills or "")}
    kept = (
        each.model_copy(update={"value": value})
        for each in who.skills
        if (value := changed.get(each, each.value)) is not None and fold(each.name) not in added
    )
    skills = (*kept, *added.values())[:LONGEST_LIST]
    changed |= {each: added[fold(each.name)].value for each in who.skills if fold(each.name) in added}
    weapons = [_following(each, changed, who.kind == "investigator") for each in who.weapons]
    changes: dict[str, object] = {"weapons": tuple(_corrected_weapons(weapons, correction.weapons))}
    if skills != who.skills:
        dodge = dodge_among(skills) if dodge_among(who.skills) is not None else dodge_among(skills) or who.dodge
        changes |= {"skills": skills, "mythos": mythos_among(skills), "dodge": dodge}
    return who.model_copy(update=changes)


def _led_by_attacks(who: CharacterRead, corrections: Mapping[int, WeaponCorrection]) -> dict[int, int | None]:
    """An investigator's attack has no chance but its skill's. A creature's has its own."""
    is_linked = is_used_with if who.kind == "investigator" else _is_the_skill
    return {
        place: chance
        for at, weapon in enumerate(who.weapons, 1)
        if at in corrections and (chance := corrections[at].chance) is not None
        for place, skill in enumerate(who.skills, 1)
        if is_linked(weapon, skill)
    }


def _is_the_skill(weapon: WeaponRead, skill: SkillRead) -> bool:
    return fold(weapon.name) == fold(skill.name)


def _following(weapon: WeaponRead, changed: Mapping[SkillRead, int | None], is_investigators: bool) -> WeaponRead:
    for skill, value in changed.items():
        had_its_chance = is_investigators or weapon.chance in (None, skill.value) or is_named_for(weapon, skill)
        if value is not None and had_its_chance and is_used_with(weapon, skill):
            return weapon.model_copy(update={"chance": value})
    return weapon


def _more_skills(text: str) -> Iterator[SkillRead]:
    for entry in filter(None, map(str.strip, _BETWEEN.split(text))):
        if not (match := _SKILL.fullmatch(entry)):
            reason = _("“{text}” is not a skill. Write its name and its value: Listen 50.", text=quoted(entry))
            raise Refusal(Code.INVALID, reason, field="more_skills")
        group, specialisation = split_name(match[1])
        yield SkillRead(name=match[1], value=int(match[2]), group=group, specialisation=specialisation)


def _corrected_weapons(read: Sequence[WeaponRead], corrections: Mapping[int, WeaponCorrection]) -> Iterator[WeaponRead]:
    weapons = dict(enumerate(read, 1))
    for place in sorted(weapons.keys() | corrections.keys()):
        weapon, correction = weapons.get(place, WeaponRead(name="")), corrections.get(place, WeaponCorrection())
        given = correction.model_fields_set
        if name := correction.name if "name" in given else weapon.name:
            weapon = weapon.model_copy(update={"name": name, **correction.model_dump(include=given & {"chance"})})
            yield _with_damage(weapon, correction.damage, place) if "damage" in given else weapon
        elif place not in weapons and (correction.chance is not None or correction.damage):
            # Its name is still to be typed.
            yield from _corrected_weapons((), {place: correction.model_copy(update={"name": NAMELESS})})


def _with_damage(weapon: WeaponRead, text: str | None, place: int) -> WeaponRead:
    bare = weapon.model_copy(update={"damage": None, "farther_damage": (), "bonus": "none", "note": ""})
    new = with_damage(bare, text or "", Remarks())
    if new.note:
        reason = _("“{text}” is not damage. Write it like this: 1D6+DB.", text=quoted(text or ""))
        raise Refusal(Code.INVALID, reason, field=f"weapons.{place}.damage")
    return new.model_copy(update={"note": weapon.note})
