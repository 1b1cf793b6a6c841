"""Which skill a name means, whatever its edition, language or tool. Each ruleset then finds its own place for it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.content import load
from app.engine.models.fields import LONGEST_NAME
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
_OF_COMBAT = frozenset(
    {"axe", "brawl", "club", "fighting", "fist", "grapple", "head_butt", "kick", "knife", "sword", "throw"}
    | {"firearms", "handgun", "machine_gun", "rifle", "rifle_shotgun", "shotgun", "submachine_gun"}
)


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


def is_group(name: str) -> bool:
    return _bare(name) in _GROUP_KEYS


@lru_cache(maxsize=4096)
def _key_of(name: str) -> str | None:
    meant = meaning(SkillRead(name=name, value=0))
    return meant.key if meant else None


def is_known_skill(name: str) -> bool:
    return _key_of(name[:LONGEST_NAME]) is not None


def is_combat_skill(name: str) -> bool:
    return _key_of(name[:LONGEST_NAME]) in _OF_COMBAT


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
