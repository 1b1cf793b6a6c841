"""An imported weapon: the nearest of our models, with the file's own figures."""

from app.dice.loss import parse_cost
from app.engine.table import Table
from app.features.fights.combat import Combat
from app.features.imports.arms import Sort, first_number, metres, sort_of
from app.features.imports.preview import WeaponRead
from app.features.imports.remarks import Remarks
from app.refusal import Refusal
from app.rulesets.percentile.fights.armoury import missile
from app.rulesets.percentile.fights.weapons import MOST_BANDS, Weapon
from app.words import _

MOST_SHOTS = 3

_MODELS: dict[Sort, str] = {
    "axe": "hatchet",
    "sword": "sabre",
    "handgun": "revolver",
    "automatic": "submachine_gun",
}


def nearest_model(table: Table, read: WeaponRead) -> Weapon:
    sort, combat = sort_of(read), Combat.of(table)
    if sort == "thrown":
        return missile().but(kind="blade" if read.impales else "blunt")
    if sort == "hands":
        bare = list(combat.bare_hands.values())
        model = next((each for each in bare if each.answers_to(read.name)), bare[0])
    else:
        model = combat.models[
            "pistol" if sort == "handgun" and "auto" in read.name.lower() else _MODELS.get(sort, sort)
        ]
    assert isinstance(model, Weapon)
    return model


def damage_of(read: WeaponRead, remarks: Remarks) -> str | None:
    if read.damage is None:
        return None
    bands = (read.damage, *read.farther_damage)
    for band in bands[MOST_BANDS:]:
        remarks.unread(read.name, band)
    try:
        return "/".join(str(parse_cost(band, "damage")) for band in bands[:MOST_BANDS])
    except Refusal:
        remarks.unread(read.name, read.damage)
        return None


def import_weapon(model: Weapon, read: WeaponRead, remarks: Remarks) -> Weapon:
    given: dict[str, object] = {"damage": damage_of(read, remarks)}
    if model.is_firearm:
        shots = first_number(read.shots)
        given |= {
            "range": metres(read.range),
            "shots": shots and min(shots, MOST_SHOTS),
            "capacity": read.ammunition,
            "malfunction": read.malfunction and min(read.malfunction, 101),
        }
    elif metres(read.range) or read.ammunition:
        remarks.leave_out(_("{name} is not taken for a firearm, and has no range or ammunition.", name=read.name))
    if not all(given.values()):
        remarks.guess(_("{name}: the figures it lacks are those of “{model}”.", name=read.name, model=model.name))
    weapon = model.but(name=read.name, **{field: value for field, value in given.items() if value})
    return weapon.but(loaded=weapon.capacity, bonus=read.bonus if given["damage"] else model.bonus)
