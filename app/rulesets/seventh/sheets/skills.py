"""The skills of the 7th edition."""

from app.content import load
from app.rulesets.percentile.sheets.skills import SkillFile, SkillList

SKILLS = SkillList(
    load("seventh/skills", SkillFile),
    derived={"dodge": lambda values: values["DEX"] // 2, "own_language": lambda values: values["EDU"]},
)


def is_combat(key: str) -> bool:
    return key.partition(":")[0] in ("brawl", "dodge", "fighting", "firearms", "handgun", "rifle", *SKILLS.file.rare)
