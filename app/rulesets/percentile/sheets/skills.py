"""An edition's skills, their base values, and how a name in any language finds its skill."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from app.features.imports.preview import SkillRead
from app.features.imports.skill_names import meaning
from app.rulesets.percentile.sheets.characteristics import Values
from app.words import Language, Term, fold, said, spellings

MYTHOS = "mythos"

_SPECIALISED = re.compile(r"([^(:]+)(?:\((.+)\)|:(.+))")


@dataclass(frozen=True, slots=True)
class Skill:
    name: Term
    base: int


@dataclass(frozen=True, slots=True)
class SkillFile:
    """An edition's `skills.toml`, which says what each part is."""

    listed: dict[str, Skill]
    rare: dict[str, Skill]
    groups: dict[str, Skill]
    members: dict[str, tuple[str, ...]]
    elsewhere: dict[str, tuple[Term | str, ...]]
    never_ticked: frozenset[str]


def _by_name(skills: Mapping[str, Skill]) -> dict[str, str]:
    return {fold(name): key for key, skill in skills.items() for name in (key, *spellings(skill.name))}


class SkillList:
    """A specialisation's key is `group:its name`. Any other unknown key is a skill of the table's own, and its name."""

    def __init__(self, file: SkillFile, derived: Mapping[str, Callable[[Values], int]]) -> None:
        self.file, self.derived, self.never_ticked = file, derived, file.never_ticked
        self.listed, self.known, self.groups = file.listed, file.listed | file.rare, file.groups
        self._groups_of = {key: group for group, keys in file.members.items() for key in keys}
        self._keys, self._group_keys = _by_name(self.known), _by_name(file.groups)

    def with_listed(self, **skills: Skill) -> "SkillList":
        """For a variant: with more skills on every sheet, or others in place of those of the same key."""
        derived = {key: base for key, base in self.derived.items() if key not in skills}
        rare = {key: skill for key, skill in self.file.rare.items() if key not in skills}
        return SkillList(replace(self.file, listed=self.listed | skills, rare=rare), derived)

    def key(self, name: str) -> str:
        if key := self._keys.get(fold(name)) or self._group_keys.get(fold(name)):
            return key
        match = _SPECIALISED.fullmatch(name)
        if match and (group := self._group_keys.get(fold(match[1]))):
            return f"{group}:{(match[2] or match[3]).strip()}"
        return name

    def meant_by(self, skill: SkillRead, language: Language) -> tuple[str, ...]:
        """The keys for a skill as another edition, language or tool names it. Empty if this edition has none."""
        if (own := self.key(skill.name)) in self.known:
            return (own,)
        if (meant := meaning(skill)) is None:
            return ()
        keys = (said(key, language) for key in self.file.elsewhere.get(meant.key, (meant.key,)))
        suffix = f":{meant.specialisation}" if meant.specialisation else ""
        return tuple(key + suffix for key in keys if self.is_known(key + suffix))

    def group_of(self, key: str) -> str | None:
        return self._groups_of.get(key) or (key.partition(":")[0] if self._group(key) else None)

    def is_known(self, key: str) -> bool:
        """Whether the edition has it, so that anybody can try it at its base value."""
        return key in self.known or self._group(key) is not None

    def name(self, key: str) -> Term | str:
        if key in self.known:
            return self.known[key].name
        if group := self._group(key):
            special = key.partition(":")[2]
            return Term.of(lambda language: f"{group.name.said(language)} ({special})") if special else group.name
        return key

    def base(self, key: str, characteristics: Values) -> int:
        if key in self.derived:
            return self.derived[key](characteristics)
        skill = self.known.get(key) or self._group(key)
        return skill.base if skill else 0

    def values(self, characteristics: Values, trained: Mapping[str, int], mythos: int) -> dict[str, int]:
        """All that a sheet lists. Sorted, or a false skill would stand out as the last to have been changed."""
        bases = {key: self.base(key, characteristics) for key in self.listed}
        return bases | dict(sorted(trained.items())) | {MYTHOS: mythos}

    def _group(self, key: str) -> Skill | None:
        return self.groups.get(key.partition(":")[0])
