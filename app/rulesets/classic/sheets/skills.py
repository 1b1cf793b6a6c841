"""The skills of edition 5.5, and which of them take an arm."""

from app.content import load
from app.rulesets.percentile.sheets.skills import SkillFile, SkillList

SKILLS = SkillList(load("classic/skills", SkillFile))

ONE_ARM = frozenset({"axe", "club", "fist", "handgun", "knife", "sword", "throw"})
BOTH_ARMS = frozenset(
    {"climb", "craft", "drive_auto", "electrical_repair", "first_aid", "grapple", "heavy_machinery", "locksmith"}
    | {"machine_gun", "mechanical_repair", "pilot", "rifle", "shotgun", "submachine_gun", "swim"}
)
