"""A hero's archetype. Lucid has a few of its own, and a table can write others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from app.content import load
from app.engine.cells import names_in
from app.engine.lists import GameList
from app.engine.rules import Rules
from app.features.creation.occupations import LINE
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.creation.trades import characteristic_in
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.characteristics import Key
from app.rulesets.percentile.sheets.skill_list import check_skills, skill_in_a_list
from app.words import Term, Words, _, term

MOST_SKILLS = 12


@dataclass(frozen=True, slots=True)
class Archetype:
    name: Term | str
    core: Key
    skills: tuple[str, ...]
    line: Term | str = ""


_SHIPPED = load("seventh/archetypes", dict[str, Archetype])


def check_archetype_skills(skills: Sequence[str], field: str | None = None) -> None:
    if not 1 <= len(skills) <= MOST_SKILLS:
        raise Refusal(
            Code.INVALID, _("Choose from 1 to {most} skills for the archetype.", most=MOST_SKILLS), field=field
        )


class Archetypes(GameList[Archetype]):
    key, title = "archetypes", term("Archetypes")
    columns = (_("core characteristic"), _("skills, with commas between"), LINE)
    example = _("Daredevil; DEX; Climb, Dodge, Drive Auto, Jump; Looks after leaping")

    def shipped(self, rules: Rules) -> Mapping[str, Archetype]:
        known = cast("PercentileRules", rules).skills
        return {
            key: replace(each, skills=tuple(filter(known.is_offered, map(known.stand_in, each.skills))))
            for key, each in _SHIPPED.items()
        }

    def about(self, rules: Rules, entry: Archetype) -> Words:
        return entry.line

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Archetype | None) -> Archetype:
        core, skills, line = cells
        keys = tuple(skill_in_a_list(cast("PercentileRules", rules).skills, each) for each in names_in(skills))
        if old:
            archetype = Archetype(name, characteristic_in(core or old.core), keys or old.skills, line or old.line)
        else:
            archetype = Archetype(name, characteristic_in(core), keys, line)
        check_archetype_skills(archetype.skills)
        return archetype

    def check(self, rules: Rules, entry: Archetype, cells: Sequence[str]) -> None:
        check_skills(cast("PercentileRules", rules).skills, entry.skills)
