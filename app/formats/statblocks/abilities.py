"""Telling skills from attacks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.features.imports.preview import SkillRead, WeaponRead
from app.features.imports.remarks import Remarks, quoted
from app.features.imports.skills import is_dodge, split_name
from app.formats.damage import with_damage, with_note
from app.formats.statblocks.entries import Entry, read_entries
from app.formats.statblocks.fields import Section
from app.words import _, fold

_COMBAT_SKILL = re.compile(
    r"(?:fighting|brawl|firearms?|handgun|rifle/shotgun|combat(?:rapproche|adistance)|corpsacorps|bagarre)(?:[(:].*)?"
)
_IMPALES = re.compile(r"\b[ie]mpal", re.IGNORECASE)


def find_entries(sections: Iterable[tuple[Section, str]], remarks: Remarks) -> Sequence[tuple[Section, Entry]]:
    found = []
    for section, text in sections:
        entries, unread = read_entries(text, section)
        for entry in entries:
            if section != "prose" or _is_attack(entry, section) or is_dodge(entry.name):
                found.append((section, entry))
            else:
                unread.append(f"{entry.name} {entry.chance}%")
        for each in unread:
            _pass_over(each, remarks)
    return remarks.few(found)


def read_abilities(
    entries: Iterable[tuple[Section, Entry]], place: int, columns: int, remarks: Remarks
) -> tuple[tuple[SkillRead, ...], tuple[WeaponRead, ...]]:
    """Those of the character in one column."""
    skills: dict[str, SkillRead] = {}
    weapons = []
    for section, shared in entries:
        entry = _in_column(shared, place, columns, remarks)
        is_weapon = _is_attack(entry, section) and not is_dodge(entry.name)
        if is_weapon:
            weapons.append(_weapon(entry, remarks))
        if entry.chance and (not is_weapon or _COMBAT_SKILL.fullmatch(fold(entry.name))):
            skill = _skill(entry, section, remarks)
            if skills.setdefault(fold(skill.name), skill).value != skill.value:
                _pass_over(f"{entry.name} {entry.chance}%", remarks)
    return tuple(skills.values()), tuple(weapons)


def _is_attack(entry: Entry, section: Section) -> bool:
    return bool(entry.damage) or section == "attacks" or (entry.has_shares and section in ("open", "prose"))


def _in_column(entry: Entry, place: int, columns: int, remarks: Remarks) -> Entry:
    if len(entry.other_chances) + 1 == columns:
        return replace(entry, chance=[entry.chance, *entry.other_chances][place])
    if entry.other_chances:
        _pass_over(f"{entry.name} {entry.other_chances[0]}%", remarks)
    return entry


def _pass_over(text: str, remarks: Remarks) -> None:
    remarks.leave_out(_("“{text}” was not taken for a skill or an attack.", text=quoted(text)))


def _skill(entry: Entry, section: Section, remarks: Remarks) -> SkillRead:
    name = remarks.line(entry.name)
    group, specialisation = split_name(name)
    if section == "languages" and not group:
        group, specialisation = "Language", name
    return SkillRead(name=name, value=int(entry.chance), group=group, specialisation=specialisation)


def _weapon(entry: Entry, remarks: Remarks) -> WeaponRead:
    name, details, note = remarks.line(entry.name), entry.details, " ".join(entry.note).strip(" .")
    malfunction = details.get("malfunction", "")
    weapon = WeaponRead(
        name=name,
        skill=name if _COMBAT_SKILL.fullmatch(fold(name)) else "",
        chance=remarks.number(name, entry.chance),
        range=details.get("range", ""),
        shots=details.get("shots", ""),
        ammunition=remarks.number(name, details.get("ammunition", "")),
        malfunction=100 if malfunction == "00" else remarks.number(name, malfunction, most=100),
        impales=True if _IMPALES.search(f"{name} {note}") else None,
    )
    return with_note(with_damage(weapon, entry.damage, remarks), note, remarks)
