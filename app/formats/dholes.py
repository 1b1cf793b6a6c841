"""An investigator exported from The Dhole's House."""

from collections.abc import Iterator

from app.features.imports.characteristics import NAMES, note_missing
from app.features.imports.limits import HIGHEST_SCORE
from app.features.imports.preview import KEYS, CharacterRead, Money, Possession, SkillRead, WeaponRead, Written
from app.features.imports.remarks import Remarks
from app.features.imports.skills import dodge_among, mythos_among, note_unnamed, specialised
from app.features.stat_blocks.damage import with_damage
from app.formats.documents import Node
from app.formats.portraits import portrait
from app.words import _

_HEADINGS = {
    "description": "description",
    "ideology": "beliefs",
    "people": "people",
    "locations": "places",
    "possessions": "possessions",
    "traits": "traits",
    "injurues": "scars",  # sic
    "injuries": "scars",
    "phobias": "afflictions",
    "tomes": "tomes",
    "encounters": "encounters",
}
# What an unnamed slot shows before any points are put in it. The other groups show 1.
_EMPTY_SLOT = {"art/craft": 5, "survival": 10}


def is_investigator(document: Node) -> bool:
    return bool(document["Investigator.Characteristics"] or document["Investigator.PersonalDetails"])


def read_investigator(document: Node) -> CharacterRead:
    remarks, sheet = Remarks(), document["Investigator"]
    person, numbers, cash = sheet["PersonalDetails"], sheet["Characteristics"], sheet["Cash"]
    values = {key: remarks.number(NAMES[key], numbers[key].text) for key in KEYS}
    note_missing((key for key in KEYS if not numbers[key]), remarks)
    skills = remarks.few(_skills(sheet["Skills.Skill"], remarks))
    mythos = mythos_among(skills)
    talents = remarks.names(each["name"].text for group in sheet["Talents"].members for each in group)
    if sheet["Talents"] and not talents:
        remarks.leave_out(_("Its talents could not be read, and were left out."))
    if sheet["Assets"]:
        remarks.leave_out(_("The list of assets was left out."))
    return CharacterRead(
        name=remarks.name(person["Name"].text),
        kind="investigator",
        ruleset="seventh",
        occupation=remarks.line(person["Occupation"].text),
        archetype=remarks.line(person["Archetype"].text),
        talents=talents,
        age=remarks.number(_("Age"), person["Age"].text, least=1),
        gender=remarks.line(person["Gender"].text),
        birthplace=remarks.line(person["Birthplace"].text),
        residence=remarks.line(person["Residence"].text),
        characteristics={**values},
        sanity=remarks.sanity(numbers["Sanity"].text, numbers["SanityMax"].text, mythos),
        hit_points=remarks.points(_("Hit points"), numbers["HitPts"].text, numbers["HitPtsMax"].text),
        magic_points=remarks.points(_("Magic points"), numbers["MagicPts"].text, numbers["MagicPtsMax"].text),
        luck=remarks.number(_("Luck"), numbers["Luck"].text),
        mythos=mythos,
        damage_bonus=remarks.damage_bonus(numbers["DamageBonus"].text or "0") if "DamageBonus" in numbers else None,
        build=remarks.number(_("Build"), numbers["Build"].text, least=-HIGHEST_SCORE),
        move=remarks.number(_("Move"), numbers["Move"].text),
        dodge=dodge_among(skills),
        skills=skills,
        weapons=remarks.few(
            _weapon(each, remarks) for each in sheet["Weapons.weapon"] if each["name"] or each["damage"]
        ),
        backstory=tuple(
            Written(heading=heading, text=remarks.passage(text))
            for key, heading in _HEADINGS.items()
            if (text := sheet["Backstory"][key].text)
        ),
        possessions=remarks.few(_possessions(sheet["Possessions.item"], remarks)),
        money=Money(**{key: remarks.line(cash[key].text) for key in Money.model_fields}),
        portrait=portrait(person["Portrait"].text, remarks),
        guessed=remarks.guessed,
        left_out=remarks.left_out,
    )


def _skills(entries: Node, remarks: Remarks) -> Iterator[SkillRead]:
    for entry in entries:
        name, subskill = entry["name"].text, entry["subskill"].text
        value = remarks.number(subskill or name, entry["value"].text)
        if not name or value is None:
            continue
        if subskill and name.lower() == "misc":
            skill = SkillRead(name=remarks.line(subskill), value=value)
        elif subskill:
            skill = specialised(name, subskill, value, remarks)
        elif "subskill" not in entry:
            skill = SkillRead(name=remarks.line(name), value=value)
        elif value > _EMPTY_SLOT.get(name.lower(), 1):
            note_unnamed(skill := specialised(name, "", value, remarks), remarks)
        else:
            continue
        yield skill.model_copy(update={"occupational": entry["occupation"].is_true})


def _weapon(entry: Node, remarks: Remarks) -> WeaponRead:
    name = remarks.name(entry["name"].text)
    weapon = WeaponRead(
        name=name,
        skill=remarks.line(entry["skillname"].text),
        chance=remarks.number(name, entry["regular"].text),
        range=remarks.line(entry["range"].text),
        shots=remarks.line(entry["attacks"].text),
        ammunition=remarks.number(name, entry["ammo"].text),
        # Percentile dice show 100 as 00.
        malfunction=100 if entry["malf"].text == "00" else remarks.number(name, entry["malf"].text, most=100),
    )
    return with_damage(weapon, entry["damage"].text, remarks)


def _possessions(entries: Node, remarks: Remarks) -> Iterator[Possession]:
    for entry in entries:
        if text := entry["description"].text or entry.text:
            name = remarks.line(text)
            yield Possession(name=name, note=remarks.passage(text) if name.endswith("…") else "")
