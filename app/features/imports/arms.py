"""Weapons and armour. Few files say what sort a weapon is, so it is told from its skill and its name."""

import re
from typing import Literal

from app.dice.notation import parse
from app.features.imports.limits import HIGHEST_SCORE
from app.features.imports.preview import CharacterRead, SkillRead, WeaponRead
from app.features.imports.remarks import Remarks
from app.features.imports.skill_names import Meaning, is_combat_skill, meaning
from app.words import _, fold

Sort = Literal["hands", "club", "knife", "axe", "sword", "thrown", "handgun", "rifle", "shotgun", "automatic"]

FIREARMS: tuple[Sort, ...] = ("handgun", "rifle", "shotgun", "automatic")

# The first that fits: a "fusil de chasse" is no rifle.
_WORDS: dict[Sort, str] = {
    "automatic": r"(sub)?machine ?gun|smg|thompson|tommy|mitraill\w+",
    "shotgun": r"shot ?gun|gauge|fusil de chasse|fusil cal(ibre)? (10|12|16|20)",
    "rifle": r"rifle|carbine|musket|fusil|carabine",
    "handgun": r"revolver|pistol(et)?|hand ?gun|derringer|automati(c|que)|luger|colt",
    "axe": r"axe|hatchet|hache(tte)?",
    "sword": r"sword|sabre|saber|rapier|epee|rapiere",
    "knife": r"knife|dagger|razor|switchblade|machete|couteau|dague|poignard|rasoir|machette",
    "hands": r"unarmed|brawl|fists?|punch|kick|head ?butt|grapple|mains nues|poings?|corps a corps|coup de \w+|lutte",
}
_BY_SKILL: dict[str, Sort] = {
    "axe": "axe",
    "firearms": "rifle",
    "handgun": "handgun",
    "knife": "knife",
    "machine_gun": "automatic",
    "rifle": "rifle",
    "rifle_shotgun": "rifle",
    "shotgun": "shotgun",
    "submachine_gun": "automatic",
    "sword": "sword",
    "throw": "thrown",
}
_SKILLS_FOR: dict[Sort, tuple[str, ...]] = {
    "hands": ("brawl", "fighting"),
    "club": ("brawl", "fighting", "club"),
    "knife": ("brawl", "fighting", "knife"),
    "axe": ("axe",),
    "sword": ("sword",),
    "thrown": ("throw",),
    "handgun": ("handgun",),
    "rifle": ("rifle", "rifle_shotgun"),
    "shotgun": ("shotgun", "rifle_shotgun"),
    "automatic": ("machine_gun", "submachine_gun"),
}
_DISTANCE = re.compile(r"([0-9]{1,4})(?:/[0-9/]+)? ?(?:(f)|[ym]|$)")


def skill_of(weapon: WeaponRead) -> Meaning | None:
    """“Throw” or “Hand Gun” may be all the name that a weapon has."""
    if weapon.skill:
        return meaning(SkillRead(name=weapon.skill, value=0))
    return meaning(SkillRead(name=weapon.name, value=0)) if is_combat_skill(weapon.name) else None


def is_named_for(weapon: WeaponRead, skill: SkillRead) -> bool:
    named = skill_of(weapon)
    return fold(weapon.skill or weapon.name) == fold(skill.name) or (named is not None and named == meaning(skill))


def is_used_with(weapon: WeaponRead, skill: SkillRead) -> bool:
    """By its name, or else by its sort: a revolver with Hand Gun."""
    if weapon.skill or is_named_for(weapon, skill):
        return is_named_for(weapon, skill)
    meant = meaning(skill)
    return meant is not None and meant.key in _SKILLS_FOR[sort_of(weapon)]


def sort_of(weapon: WeaponRead) -> Sort:
    words = " ".join(map(fold, re.findall(r"\w+", weapon.name)))
    named = next((sort for sort, pattern in _WORDS.items() if re.search(rf"\b({pattern})\b", words)), None)
    skill = skill_of(weapon)
    used = _BY_SKILL.get(skill.key) if skill else None
    if weapon.farther_damage:
        return "shotgun"
    if used and not (used == "rifle" and named in FIREARMS):
        return used
    return named or ("handgun" if weapon.ammunition else "knife" if weapon.impales else "club")


def metres(text: str) -> int | None:
    """Of `15 yards`, `50 ft` or `10/20/50`. A yard passes for a metre, as it does in the French books."""
    match = _DISTANCE.match(text.lower())
    return max(1, int(match[1]) * 3 // 10 if match[2] else int(match[1])) if match else None


def first_number(text: str) -> int | None:
    match = re.match(r"[0-9]{1,3}", text)
    return int(match[0]) if match else None


def fixed_armour(who: CharacterRead, remarks: Remarks) -> int:
    """Armour as a number, where dice cannot be kept. A roll would make the preview differ from what is saved."""
    if not who.armour_dice:
        return who.armour or 0
    dice = parse(who.armour_dice)
    points = min(max(0, (dice.least + dice.most) // 2), HIGHEST_SCORE)
    remarks.guess(_("Armour {dice} was given its average, {n}.", dice=who.armour_dice, n=points))
    return points
