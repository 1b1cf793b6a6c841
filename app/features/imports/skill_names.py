"""Which skill a name means, whatever its edition, language or tool. Each ruleset then finds its own place for it."""

from dataclasses import dataclass
from typing import NamedTuple

from app.content import load
from app.features.imports.preview import SkillRead
from app.features.imports.skills import split_name
from app.words import fold


@dataclass(frozen=True, slots=True)
class _Names:
    skills: dict[str, list[str]]
    groups: dict[str, list[str]]
    tongues: list[str]


_NAMES = load("skill_names", _Names)
# Their specialisations are skills in their own right in one edition or the other.
_WIDE_GROUPS = ("art", "art_craft", "craft", "fighting", "firearms", "science")


class Meaning(NamedTuple):
    """A skill, or a group with or without a specialisation."""

    key: str
    specialisation: str = ""


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def _by_name(names: dict[str, list[str]]) -> dict[str, str]:
    return {_bare(name): key for key, others in names.items() for name in (key, *others)}


_SKILL_KEYS, _GROUP_KEYS = _by_name(_NAMES.skills), _by_name(_NAMES.groups)
_BARE_TONGUES = frozenset(map(_bare, _NAMES.tongues))


def meaning(skill: SkillRead) -> Meaning | None:
    if key := _SKILL_KEYS.get(_bare(skill.key or "")) or _SKILL_KEYS.get(_bare(skill.name)):
        return Meaning(key)
    group, special = (skill.group, skill.specialisation) if skill.specialisation else split_name(skill.name)
    if _SKILL_KEYS.get(_bare(group)) == "own_language":
        return Meaning("own_language")
    if key := _GROUP_KEYS.get(_bare(skill.name)):
        return Meaning(key)
    if key := _GROUP_KEYS.get(_bare(group)):
        own = _SKILL_KEYS.get(_bare(special)) if key in _WIDE_GROUPS else None
        return Meaning(own) if own else Meaning(key, special)
    return Meaning("language", skill.name) if _bare(skill.name) in _BARE_TONGUES else None
