"""The skills on every sheet, as a list that the keeper can change."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from app.engine.cells import number_in
from app.engine.lists import GameList
from app.engine.rules import Rules
from app.features.imports.preview import SkillRead
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, characteristic_named
from app.rulesets.percentile.sheets.skills import MYTHOS, Skill, SkillList
from app.words import ENGLISH, Term, Words, _, fold, spellings, term

if TYPE_CHECKING:
    from app.rulesets.percentile.rules import PercentileRules

_BASE = _("base value")
_FORMULA = re.compile(r"([^\W\d]+)\s*(?:[x×*]\s*([1-9])|/\s*([1-9]))?")


def _rules(rules: Rules) -> "PercentileRules":
    return cast("PercentileRules", rules)


class Skills(GameList[Skill]):
    key, title = "skills", term("Skills")
    columns = (_BASE,)
    example = _("Dreaming; 15\nSea Legs; DEX/2")
    hint = _("These are on every sheet. One that is struck stays on the sheets that have trained it.")
    fixed = frozenset({MYTHOS, "dodge", "first_aid", "medicine", "own_language"})

    def shipped(self, rules: Rules) -> Mapping[str, Skill]:
        return _rules(rules).shipped_skills.listed

    def look_up(self, rules: Rules, name: str) -> tuple[str, Skill | None]:
        known = _rules(rules).shipped_skills
        key = known.identity(name)
        return key, (known.file.lacking | known.known).get(key)

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Skill | None) -> Skill:
        if fold(key) in _rules(rules).not_skills or key in _rules(rules).shipped_skills.groups:
            raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill.", name=name))
        if key == MYTHOS and cells[0]:
            raise Refusal(Code.NOT_A_SKILL, _("Cthulhu Mythos is the keeper's to adjust."))
        skill = old if old and not cells[0] else _with_base(cells[0])
        return replace(skill, name=name, formerly=spellings(old.name) if old else ())

    def about(self, rules: Rules, entry: Skill) -> Words:
        return CHARACTERISTICS[entry.of] if entry.of else _("{value}%", value=entry.base)


def _with_base(cell: str) -> Skill:
    if (match := _FORMULA.fullmatch(cell)) and (key := characteristic_named(match[1])):
        return Skill("", 0, of=key, times=int(match[2] or 1), over=int(match[3] or 1))
    return Skill("", number_in(cell, _BASE, 0, 99))


def skill_in_a_list(known: SkillList, name: str) -> str:
    """The key of a skill that a line of another list names."""
    meant = known.meant_by(SkillRead(name=name, value=0), ENGLISH)
    return key if known.is_offered(key := known.key(name)) or len(meant) != 1 else meant[0]


def check_skills(known: SkillList, keys: Sequence[str]) -> None:
    for key in keys:
        if not known.is_known(key) or key == MYTHOS:
            raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill. Add it to the list of skills first.", name=key))
