"""The 27 skills, and those that a campaign adds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.content import load
from app.engine.cells import number_in
from app.engine.lists import GameList
from app.engine.rules import Rules
from app.naming import MOST_SUGGESTIONS, begun_by, resembling
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Term, Words, _, fold, spellings, term

MYSTIC = "mystic"
MYTHOS = "mythos"

_BASE = _("starting XP")


@dataclass(frozen=True, slots=True)
class Skill:
    name: Term | str
    covers: Term | str = ""
    aliases: tuple[str, ...] = ()
    base: int = 1


Known = Mapping[str, Skill]

SKILLS = load("metal/skills", dict[str, Skill])


def skill_key(known: Known, name: str) -> str | None:
    if name in known:
        return name
    wanted = fold(name)
    return next((key for key, e in known.items() if wanted in map(fold, (*spellings(e.name), *e.aliases))), None)


def known_skill(known: Known, name: str, field: str = "skill") -> str:
    """A skill by its name or the start of it. Otherwise the refusal suggests some, also by what they cover."""
    names = {key: skill.name for key, skill in known.items()}
    found = [key] if (key := skill_key(known, name)) else begun_by(name, names)
    if len(found) == 1:
        return found[0]
    likely = found or resembling(name, names) or begun_by(name, {key: skill.covers for key, skill in known.items()})
    if choices := tuple(names[key] for key in likely[:MOST_SUGGESTIONS]):
        reason = _("“{name}” is not a skill. Did you mean {choices}?", name=name, choices=choices)
    else:
        reason = _("“{name}” is not a skill.", name=name)
    raise Refusal(Code.NOT_A_SKILL, reason, field=field, choices=choices)


class MetalSkills(GameList[Skill]):
    key, title = "skills", term("Skills")
    columns = (_BASE, _("what it covers"))
    example = _("Dreamer; 1; Finding the way, asleep")
    hint = _("These are on every sheet. One that is struck stays on the sheets that have trained it.")
    fixed = frozenset({MYTHOS, MYSTIC})

    def shipped(self, rules: Rules) -> Known:
        return SKILLS

    def look_up(self, rules: Rules, name: str) -> tuple[str, Skill | None]:
        key = skill_key(SKILLS, name) or name
        return key, SKILLS.get(key)

    def read(self, rules: Rules, key: str, name: Term | str, cells: Sequence[str], old: Skill | None) -> Skill:
        (base, covers), old = cells, old or Skill(key)
        if key == MYTHOS and base:
            raise Refusal(Code.NOT_A_SKILL, _("Cthulhu Mythos is the keeper's to adjust."))
        if fold(key) in ("tension", "fatigue", "weakness", "effort"):
            raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill.", name=name))
        aliases = (*old.aliases, *spellings(old.name))
        return Skill(name, covers or old.covers, aliases, number_in(base, _BASE, 0, 99, old.base, "xp"))

    def about(self, rules: Rules, entry: Skill) -> Words:
        return entry.covers


def check_skills(rules: Rules, keys: Sequence[str]) -> None:
    """Check the skills that a line of another list names."""
    for key in keys:
        if key == MYTHOS or not (key in SKILLS or key in MetalSkills().entries(rules)):
            raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill. Add it to the list of skills first.", name=key))
