"""The eras, each a file of `content/seventh/eras/`: its skills, money, weapons, date, occupations and names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from typing import Annotated, Any

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from app.content import FILES, load
from app.rulesets.percentile.creation.trades import Trade
from app.rulesets.percentile.sheets.skills import Skill, SkillFile, SkillList
from app.rulesets.seventh.sheets.means import MoneyTable
from app.words import Term

_FOLDER = "seventh/eras/"
_USUAL = load("seventh/skills", SkillFile)


@dataclass(frozen=True, slots=True)
class SkillChanges:
    """From the list of the 1920s."""

    # Skills and groups that it lacks, and skills of any era that are on every sheet.
    remove: tuple[str, ...] = ()
    show: tuple[str, ...] = ()
    # Its own: on every sheet, on a sheet once trained, and with a specialisation.
    listed: dict[str, Skill] = field(default_factory=dict)
    rare: dict[str, Skill] = field(default_factory=dict)
    groups: dict[str, Skill] = field(default_factory=dict)
    members: dict[str, tuple[str, ...]] = field(default_factory=dict)
    never_ticked: frozenset[str] = frozenset()
    bases: dict[str, int] = field(default_factory=dict)
    stand_ins: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Era:
    name: Term
    first_evening: datetime
    money: MoneyTable
    skills: SkillChanges = SkillChanges()
    # The keys of those on offer, beside its own.
    weapons: tuple[str, ...]
    own_weapons: dict[str, dict[str, Any]] = field(default_factory=dict)
    armours: dict[Term, str] = field(default_factory=dict)
    # Without these it has those of the 1920s, which the other rulesets share.
    occupations: dict[str, Trade] = field(default_factory=dict)
    given_names: Term | None = None
    family_names: Term | None = None


_ERAS = {name.removeprefix(_FOLDER): load(name, Era) for name in FILES if name.startswith(_FOLDER)}
ERAS = dict(sorted(_ERAS.items(), key=lambda each: each[1].first_evening))

EraKey = Annotated[str, GetPydanticSchema(lambda _type, _handler: core_schema.literal_schema(list(ERAS)))]


@cache
def skills_of(era: str) -> SkillList:
    """It knows the other eras' skills too, for the sheets that come from one."""
    own, others = ERAS[era].skills, [each.skills for each in ERAS.values()]
    everything = _USUAL.listed | _USUAL.rare | _USUAL.groups
    for each in (*others, own):
        everything |= each.listed | each.rare | each.groups

    def kept(skills: Mapping[str, Skill]) -> dict[str, Skill]:
        left = {key: each for key, each in skills.items() if key not in own.remove}
        return {key: replace(each, base=own.bases.get(key, each.base)) for key, each in left.items()}

    listed = kept(_USUAL.listed | {key: everything[key] for key in own.show} | own.listed)
    rare = {key: each for key, each in kept(_USUAL.rare | own.rare).items() if key not in listed}
    groups = kept(_USUAL.groups | own.groups)
    members = {
        group: (*keys, *(key for each in others for key in each.members.get(group, ())))
        for group, keys in _USUAL.members.items()
    }
    return SkillList(
        replace(
            _USUAL,
            listed=listed,
            rare=rare,
            groups=groups,
            members=members,
            never_ticked=_USUAL.never_ticked.union(*(each.never_ticked for each in others)),
            lacking={key: each for key, each in everything.items() if key not in listed | rare | groups},
            stand_ins=_USUAL.stand_ins | own.stand_ins,
        )
    )
