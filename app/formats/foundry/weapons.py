"""An actor's weapons."""

from collections.abc import Sequence

from app.features.imports.preview import SkillRead, WeaponRead
from app.features.imports.remarks import Remarks
from app.features.stat_blocks.damage import with_damage
from app.formats.documents import Node
from app.formats.foundry.records import payload, prose

_BANDS = ("normal", "long", "extreme")


def read_weapon(record: Node, skills: Sequence[tuple[str, SkillRead]], remarks: Remarks) -> WeaponRead:
    data, name = payload(record), remarks.name(record["name"].text)
    properties, uses, ranges = data["properties"], data["usesPerRound"], [data["range"][band] for band in _BANDS]
    distances = [each["value"].text for each in ranges]
    skill = _skill(data["skill.main"], skills)
    most_uses = f" ({uses['max'].text})" if uses["max"].text not in ("", "0", uses["normal"].text) else ""
    weapon = WeaponRead(
        name=name,
        skill=skill.name if skill else remarks.line(data["skill.main.name"].text),
        chance=skill.value if skill else None,
        bonus="half" if properties["ahdb"].is_true else "full" if properties["addb"].is_true else "none",
        # A thrown weapon's is a formula: @STR/5.
        range=remarks.line("/".join(each for each in distances if each not in ("", "0")).replace("@", "")),
        shots=remarks.line(uses["normal"].text + most_uses),
        ammunition=remarks.number(name, data["bullets"].text) or None,
        malfunction=remarks.number(name, data["malfunction"].text, most=100) or None,
        impales=properties["impl"].is_true,
        note=remarks.passage(prose(data["description.special"])),
    )
    weapon = with_damage(weapon, ranges[0]["damage"].text, remarks)
    farther = tuple(filter(None, (remarks.dice(name, each["damage"].text) for each in ranges[1:])))
    return weapon.model_copy(update={"farther_damage": farther}) if farther else weapon


def _skill(link: Node, skills: Sequence[tuple[str, SkillRead]]) -> SkillRead | None:
    """An id goes stale when a weapon is copied from another actor."""
    id, name = link["id"].text, link["name"].text.removeprefix("i.skill.")
    by_id = [skill for its_id, skill in skills if id and its_id == id]
    by_name = [skill for _id, skill in skills if name and name in (skill.name, skill.specialisation, skill.key)]
    return next(iter(by_id + by_name), None)
