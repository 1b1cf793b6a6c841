"""An edition's skills, their base values, and how a name in any language finds its skill."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from app.features.imports.preview import SkillRead
from app.features.imports.skill_names import meaning
from app.rulesets.percentile.sheets.characteristics import Key, Values
from app.words import Language, Term, fold, said, spellings

MYTHOS = "mythos"
CREDIT_RATING = "credit_rating"

_SPECIALISED = re.compile(r"([^(:]+)(?:\((.+)\)|:(.+))")


@dataclass(frozen=True, slots=True)
class Skill:
    name: Term | str
    base: int
    # Added to the base: the characteristic `of`, multiplied by `times` and divided by `over`.
    of: Key | None = None
    times: int = 1
    over: int = 1
    # It answers to these too, once a campaign has renamed it.
    formerly: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SkillFile:
    """An edition's `skills.toml`, which says what each part is."""

    listed: dict[str, Skill]
    rare: dict[str, Skill]
    groups: dict[str, Skill]
    members: dict[str, tuple[str, ...]]
    elsewhere: dict[str, tuple[Term | str, ...]]
    never_ticked: frozenset[str]
    # Skills and groups that are struck, or of another era. Nobody is offered them, and a sheet that has one keeps it.
    lacking: dict[str, Skill] = field(default_factory=dict)
    # What is rolled in place of one that is lacking.
    stand_ins: dict[str, str] = field(default_factory=dict)
    # Those that only the campaign's own list has.
    own: frozenset[str] = frozenset()


class SkillList:
    """A specialisation's key is `group:its name`. Any other unknown key is a skill of the sheet's own, and its name."""

    def __init__(self, file: SkillFile) -> None:
        self.file, self.never_ticked = file, file.never_ticked
        self.listed, self.known, self.groups = file.listed, file.listed | file.rare, file.groups
        self._named = file.lacking | self.known
        self._groups_of = {key: group for group, keys in file.members.items() for key in keys}
        self._keys, self._group_keys = self._by_name(self.known), self._by_name(file.groups)
        self._lacking_keys = self._by_name(file.lacking)
        self.identity = lru_cache(maxsize=1024)(self._identity)

    def listing(self, listed: Mapping[str, Skill]) -> "SkillList":
        """A copy of this list, in which exactly these skills are on every sheet."""
        file = self.file
        lacking = {key: each for key, each in (file.lacking | file.listed).items() if key not in listed}
        rare = {key: each for key, each in file.rare.items() if key not in listed}
        own = frozenset(key for key in listed if not self.is_known(key))
        return SkillList(replace(file, listed=dict(listed), rare=rare, lacking=lacking, own=file.own | own))

    def key(self, name: str) -> str:
        if key := self._keys.get(fold(name)) or self._group_keys.get(fold(name)):
            return key
        match = _SPECIALISED.fullmatch(name)
        if match and (group := self._group_keys.get(fold(match[1]))):
            key = f"{group}:{(match[2] or match[3]).strip()}"
            return self._keys.get(fold(key), key)
        return name

    def _identity(self, key: str) -> str:
        """One value that all the keys and names of a skill share."""
        if key in self._named:
            return key
        key = self.key(key)
        return self._lacking_keys.get(fold(key), key)

    def stand_in(self, key: str) -> str:
        """The skill itself, unless the campaign lacks it and has another for its work."""
        return key if key in self.known else self.file.stand_ins.get(key, key)

    def meant_by(self, skill: SkillRead, language: Language) -> tuple[str, ...]:
        """The keys for a skill as another edition, era, language or tool names it. Empty if this one has none."""
        if (own := self.stand_in(self.identity(skill.name))) in self.known:
            return (own,)
        if (meant := meaning(skill)) is None:
            return ()
        keys = (self.stand_in(said(key, language)) for key in self.file.elsewhere.get(meant.key, (meant.key,)))
        suffix = f":{meant.specialisation}" if meant.specialisation else ""
        return tuple(self.identity(key + suffix) for key in keys if self.is_offered(key + suffix))

    def group_of(self, key: str) -> str | None:
        return self._groups_of.get(key) or (key.partition(":")[0] if self._group(key) else None)

    def is_known(self, key: str) -> bool:
        """Whether the edition has it, so that anybody can try it at its base value."""
        return key in self._named or self._group(key) is not None

    def is_offered(self, key: str) -> bool:
        return key in self.known or key.partition(":")[0] in self.groups

    def is_own(self, key: str) -> bool:
        return key in self.file.own

    def name(self, key: str) -> Term | str:
        if key in self._named:
            return self._named[key].name
        if group := self._group(key):
            special = key.partition(":")[2]
            return Term.of(lambda language: f"{said(group.name, language)} ({special})") if special else group.name
        return key

    def base(self, key: str, characteristics: Values) -> int:
        if (skill := self._named.get(key) or self._group(key)) is None:
            return 0
        return skill.base + (characteristics.get(skill.of, 0) * skill.times // skill.over if skill.of else 0)

    def values(
        self, characteristics: Values, trained: Mapping[str, int], mythos: int, ticks: Collection[str] = ()
    ) -> dict[str, int]:
        """All that a sheet lists. Sorted, or a false skill would stand out as the last to have been changed."""
        twins = {self.identity(key) for key in trained if key not in self.listed}
        bases = {key: self.base(key, characteristics) for key in (*self.listed, *ticks) if key not in twins}
        return bases | dict(sorted(trained.items())) | {MYTHOS: mythos}

    def _group(self, key: str) -> Skill | None:
        group, colon, _special = key.partition(":")
        return self.groups.get(group) or (self.file.lacking.get(group) if colon else None)

    def _by_name(self, skills: Mapping[str, Skill]) -> dict[str, str]:
        return {fold(name): key for key, skill in skills.items() for name in self._names(key, skill)}

    def _names(self, key: str, skill: Skill) -> Iterator[str]:
        yield key
        for name in (*skill.formerly, *spellings(skill.name)):
            yield name
            if key in self._groups_of and (match := _SPECIALISED.fullmatch(name)):
                yield f"{self._groups_of[key]}:{match[2] or match[3]}"
