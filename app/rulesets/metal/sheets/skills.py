"""The 27 skills."""

from dataclasses import dataclass

from app.content import load
from app.naming import MOST_SUGGESTIONS, begun_by, resembling
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Term, _, fold, spellings

MYSTIC = "mystic"
MYTHOS = "mythos"


@dataclass(frozen=True, slots=True)
class Skill:
    name: Term
    covers: Term
    aliases: tuple[str, ...] = ()


SKILLS = load("metal/skills", dict[str, Skill])
_KEYS = {fold(name): key for key, skill in SKILLS.items() for name in (*spellings(skill.name), *skill.aliases)}


def skill_key(name: str) -> str | None:
    return name if name in SKILLS else _KEYS.get(fold(name))


def known_skill(name: str, field: str = "skill") -> str:
    """A skill by its name or the start of it. Otherwise the refusal suggests some, also by what they cover."""
    names = {key: skill.name for key, skill in SKILLS.items()}
    found = [key] if (key := skill_key(name)) else begun_by(name, names)
    if len(found) == 1:
        return found[0]
    likely = found or resembling(name, names) or begun_by(name, {key: skill.covers for key, skill in SKILLS.items()})
    if choices := tuple(names[key] for key in likely[:MOST_SUGGESTIONS]):
        reason = _("“{name}” is not a skill. Did you mean {choices}?", name=name, choices=choices)
    else:
        reason = _("“{name}” is not a skill.", name=name)
    raise Refusal(Code.NOT_A_SKILL, reason, field=field, choices=choices)
