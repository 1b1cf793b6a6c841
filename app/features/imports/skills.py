"""Skill names, and the two skills that a sheet treats apart."""

import re
from collections.abc import Iterable

from app.features.imports.limits import HIGHEST_PERCENTAGE
from app.features.imports.preview import SkillRead
from app.features.imports.remarks import Remarks
from app.words import _, fold

_SPECIALISED = re.compile(r"([^(:]++)(?:\((.+)\)|:(.+))")
_MYTHOS = frozenset({"cthulhu-mythos", "cthulhumythos", "mythos", "mythedecthulhu", "mythe"})
_DODGE = frozenset({"dodge", "esquive", "esquiver"})


def split_name(name: str) -> tuple[str, str]:
    """The group and the specialisation, if it has them."""
    match = _SPECIALISED.fullmatch(name)
    return (match[1].strip(), (match[2] or match[3]).strip()) if match else ("", "")


def specialised(group: str, specialisation: str, value: int, remarks: Remarks) -> SkillRead:
    if not specialisation:
        name = group
    else:
        name = f"{group}: {specialisation}" if group.endswith(")") else f"{group} ({specialisation})"
    return SkillRead(
        name=remarks.line(name), value=value, group=remarks.line(group), specialisation=remarks.line(specialisation)
    )


def note_unnamed(skill: SkillRead, remarks: Remarks) -> None:
    remarks.guess(_("{skill} has points, but its specialisation has no name.", skill=skill.name))


def is_dodge(name: str) -> bool:
    return fold(name) in _DODGE


def dodge_among(skills: Iterable[SkillRead]) -> int | None:
    return _value(skills, _DODGE)


def mythos_among(skills: Iterable[SkillRead]) -> int:
    return min(_value(skills, _MYTHOS) or 0, HIGHEST_PERCENTAGE)


def _value(skills: Iterable[SkillRead], names: frozenset[str]) -> int | None:
    found = (each for each in skills if each.key in names or names & {fold(each.name), fold(each.specialisation)})
    return next((each.value for each in found), None)
