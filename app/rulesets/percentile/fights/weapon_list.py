"""The weapons on offer, as a list that the keeper can change."""

import re
from collections.abc import Sequence
from typing import cast

from app.engine.cells import number_in
from app.engine.rules import Rules
from app.features.fights import weapons
from app.features.fights.weapons import Armoury
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.weapons import Kind, Weapon, read_blow
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.skill_list import check_skills, skill_in_a_list
from app.words import Term, Words, _, fold

_RANGE, _SHOTS, _HOLDS, _MALFUNCTION = _("range"), _("shots a round"), _("capacity"), _("malfunction")
_METRES = "m|metres?|meters?|mètres?|yds?|yards?"
# `2`, `1 (3)`, `1 or 2`, `1/4`, `auto`, `1 (2) or auto`, once folded.
_RATE = re.compile(r"1/(?P<every>[2-9])|(?:1\(|1o[ru])?(?P<shots>[1-3])?\)?(?:o[ru])?(?P<auto>(?:full)?auto|rafale)?")
_KINDS: dict[str, Kind] = {"handgun": "handgun", "shotgun": "shotgun", "submachine_gun": "automatic"}
_KINDS |= {"machine_gun": "automatic", "bow": "bow", "crossbow": "bow", "sling": "bow"}


class PercentileArmoury(Armoury):
    columns = (_("skill"), _("damage"), _RANGE, _SHOTS, _HOLDS, _MALFUNCTION)
    example = _("Cutlass; Sword; 1D8+DB impales\nFlare gun; Handgun; 1D10; 10; 1/2; 1; 99")

    def read(
        self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: weapons.Weapon | None
    ) -> Weapon:
        skill, damage, *shooting = cells
        if not (old or (skill and damage)):
            raise Refusal(Code.INVALID, _("A new weapon needs a skill and its damage."))
        weapon = old if isinstance(old, Weapon) else Weapon(name=name, skill="", kind="blunt", damage="0")
        if skill:
            weapon = weapon.but(skill=skill_in_a_list(cast("PercentileRules", rules).skills, skill))
        if damage:
            weapon = _with_damage(weapon, damage)
        if any(each.strip("-–—") for each in shooting):
            weapon = _shooting(cast("PercentileRules", rules), weapon, *shooting)
        elif "/" in weapon.damage and not weapon.is_firearm:
            raise Refusal(Code.INVALID, _("Damage by range needs a range."))
        return weapon.but(name=name)

    def check(self, rules: Rules, entry: weapons.Weapon, cells: Sequence[str]) -> None:
        check_skills(cast("PercentileRules", rules).skills, [entry.skill])

    def about(self, rules: Rules, entry: weapons.Weapon) -> Words:
        return cast("Weapon", entry).damage


def _with_damage(weapon: Weapon, cell: str) -> Weapon:
    if (blow := read_blow(cell, "lines")) is None or not blow.damage:
        raise Refusal(Code.NOT_DICE, _("“{text}” is not dice. Write something like 1D6 or 2D6+3.", text=cell))
    weapon = weapon.but(damage=blow.damage, bonus=blow.bonus, pointed=weapon.pointed or blow.impales)
    return weapon.but(kind="blade") if blow.impales and weapon.kind == "blunt" else weapon


def _shooting(rules: PercentileRules, weapon: Weapon, reach: str, rate: str, holds: str, malfunction: str) -> Weapon:
    if not weapon.is_firearm:
        kind = _KINDS.get(weapon.skill, "shotgun" if "/" in weapon.damage else "rifle")
        if weapon.skill == "throw":
            raise Refusal(Code.INVALID, _("What is thrown takes a skill and its damage, and nothing more."))
        weapon = weapon.but(kind=kind if kind in rules.weapon_kinds else "rifle", loading=0 if kind == "bow" else None)
    capacity = number_in(holds, _HOLDS, 1, 999, weapon.capacity or 1)
    weapon = weapon.but(
        range=number_in(reach.partition("/")[0].strip(), _RANGE, 1, 9999, weapon.range or None, _METRES),
        capacity=capacity,
        loaded=capacity,
        malfunction=number_in("100" if malfunction == "00" else malfunction, _MALFUNCTION, 1, 101, weapon.malfunction),
        mechanism=weapon.mechanism or ("single" if capacity == 1 else "revolver" if capacity <= 6 else "magazine"),
    )
    if not rate:
        return weapon
    if (match := _RATE.fullmatch(fold(rate))) is None:
        raise Refusal(Code.INVALID, _("Shots a round are 1, 2, 3, auto, or 1/4 for one shot in four rounds."))
    if match["every"]:
        return weapon.but(shots=1, loading=int(match["every"]) - 1)
    return weapon.but(shots=int(match["shots"] or 1), kind="automatic" if match["auto"] else weapon.kind)
