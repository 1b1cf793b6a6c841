"""Telling skills from attacks, and both from prose that happens to hold a percentage."""

import re
from collections.abc import Iterator
from dataclasses import replace

from app.features.imports.preview import SkillRead, WeaponRead
from app.features.imports.skill_names import is_combat_skill, is_known_skill
from app.features.imports.skills import is_dodge, split_name
from app.features.stat_blocks.cells import is_blank, is_figure, numbers_in
from app.features.stat_blocks.damage import DAMAGE, with_damage, with_note
from app.features.stat_blocks.figures import read_number, value_of
from app.features.stat_blocks.person import Person, Said
from app.features.stat_blocks.statements import LISTS, NO_TEXT, Piece, Role, Roles
from app.features.stat_blocks.text.entries import read_entries
from app.features.stat_blocks.text.fields import Run
from app.words import fold

# An attack of such a name is also the skill.
_IS_A_SKILL = re.compile(
    r"(?:fighting|brawl|firearms?|handgun|rifle/shotgun|throw|lancer|combat(?:rapproche|adistance)|corpsacorps|bagarre)"
    r"(?:[(:].*)?"
)
_IMPALES = re.compile(r"\b[ie]mpal", re.IGNORECASE)
_OF_A_SENTENCE = re.compile(
    r"(?i)\b(?:is|are|was|has|have|can|may|will|he|she|they|it|il|elle|ils|est|sont|peut)\b(?!-)"
    r"|\b(?:at|by|to|of|a|an|the|with|than|about|below|above|under|over|only|à|de|avec)$"
)
_DAMAGE = re.compile(DAMAGE, re.IGNORECASE)
_A_CHANCE = re.compile(r"[0-9]{1,3} ?%")


def read_abilities(person: Person) -> tuple[tuple[SkillRead, ...], tuple[WeaponRead, ...]]:
    skills: dict[str, SkillRead] = {}
    weapons = []
    for said in person.remarks.few(each for each in _entries(person) if _is_entry(each)):
        name, roles = person.remarks.line(_name(said)), _with_chance_apart(said.roles)
        is_weapon = _is_attack(said) and not is_dodge(name)
        known = skills.get(fold(name))
        if known and not is_weapon and numbers_in(value_of(roles).text)[:1] != [known.value]:
            continue
        chance = read_number(roles, name, person.ledger)
        if is_weapon:
            weapons.append(_weapon(name, chance, roles, person))
        if chance is not None and (not is_weapon or _IS_A_SKILL.fullmatch(fold(name))):
            skills.setdefault(fold(name), _skill(name, chance, said.statement.section == "languages"))
        if is_weapon or chance is not None:
            person.take(said)
    return tuple(skills.values()), tuple(weapons)


def _entries(person: Person) -> Iterator[Said]:
    yield from person.all("entry")
    # A cell of a table may hold a whole list.
    for kind, section in LISTS.items():
        for said in person.all(kind):
            for entry in read_entries(Run(section, value_of(said.roles), said.statement.label), 1):
                yield Said(replace(entry, doubt=said.statement.doubt), entry.values[0])


def _name(said: Said) -> str:
    name = said.statement.label.text.strip(" :")
    # “Dodge (half DEX)”.
    return group if is_dodge(group := split_name(name)[0]) else name


def _has_damage(roles: Roles) -> bool:
    return not is_blank(roles.get("damage", NO_TEXT))


def _is_attack(said: Said) -> bool:
    name, section = _name(said), said.statement.section
    if _has_damage(said.roles):
        return True
    if is_known_skill(name) and not is_combat_skill(name):
        return False
    return section == "attacks" or ("half" in said.roles and "fifth" not in said.roles and section in ("open", "prose"))


def _is_entry(said: Said) -> bool:
    name, section, roles = _name(said), said.statement.section, _with_chance_apart(said.roles)
    value = value_of(roles)
    if not (_has_damage(roles) or is_figure(value)):
        return section == "attacks" and bool(value) and not is_blank(value)
    if is_known_skill(name) or is_dodge(name):
        return True
    if _OF_A_SENTENCE.search(name):
        return False
    return section in LISTS or _is_attack(said) or (section == "open" and _is_percentage(said, value))


def _is_percentage(said: Said, value: Piece) -> bool:
    """In running text every entry has one. A table's row may as well give a height or a year."""
    return "%" in value.text or "percent" in said.roles or said.statement.is_running_text


def _with_chance_apart(roles: Roles) -> Roles:
    """From a cell that holds “Brawl 50%”."""
    skill = roles.get("skill", NO_TEXT)
    if value_of(roles) or not (found := _A_CHANCE.search(skill.text)):
        return roles
    return {**roles, "skill": skill.part(0, found.start()).strip(" :,(-"), "value": skill.part(found.start())}


def _skill(name: str, value: int, is_language: bool) -> SkillRead:
    group, specialisation = split_name(name)
    if is_language and not group:
        group, specialisation = "Language", name
    return SkillRead(name=name, value=value, group=group, specialisation=specialisation)


def _weapon(name: str, chance: int | None, roles: Roles, person: Person) -> WeaponRead:
    remarks, ledger = person.remarks, person.ledger
    given = {role: piece for role, piece in roles.items() if not is_blank(piece)}

    def text(role: Role) -> str:
        ledger.keep(given.get(role, NO_TEXT))
        return remarks.line(given.get(role, NO_TEXT).text)

    note, damage = given.get("note", NO_TEXT).text.strip(" ."), given.get("damage", NO_TEXT)
    malfunction = read_number({"value": given.get("malfunction", NO_TEXT)}, name, ledger, most=100)
    weapon = WeaponRead(
        name=name,
        skill=text("skill") or (name if _IS_A_SKILL.fullmatch(fold(name)) else ""),
        chance=chance,
        range=text("range"),
        shots=text("shots"),
        ammunition=read_number({"value": given.get("ammunition", NO_TEXT)}, name, ledger),
        # Percentile dice show 100 as 00.
        malfunction=100 if malfunction == 0 else malfunction,
        impales=True if _IMPALES.search(f"{name} {damage.text} {note}") else None,
    )
    weapon = with_damage(weapon, damage.text, remarks)
    if weapon.damage is not None and (dice := _DAMAGE.match(damage.text.replace("\n", " "))):
        ledger.use(damage if not weapon.note else damage.found(dice))
    return with_note(weapon, note, remarks)
