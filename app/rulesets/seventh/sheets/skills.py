"""What sort of skill is what, in the 7th edition."""

from app.rulesets.percentile.sheets.body import Body


def is_combat(who: Body, key: str) -> bool:
    return key == "dodge" or who.rules.skills.group_of(key) in ("fighting", "firearms")
