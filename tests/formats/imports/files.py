"""Small files in each format, written for these tests."""

import base64
import json

import pytest

from app.formats.reading import read
from app.refusal import Refusal
from app.web.languages import say

VALUES = {"STR": 45, "CON": 60, "SIZ": 55, "DEX": 75, "APP": 50, "INT": 80, "POW": 65, "EDU": 70}
ROWS = "STR 45 CON 60 SIZ 55 DEX 75 INT 80\nAPP 50 POW 65 EDU 70 SAN 58 HP 11\n"
PNG = base64.b64encode(b"\x89PNG\r\n\x1a\n and its pixels").decode()

ENGLISH = f"""Odile Marsh, age 41, ferry pilot
{ROWS}DB: 0 Build: 0 Move: 7 MP: 13 Luck: 35
Combat
Attacks per round: 1
Brawl 50% (25/10), damage 1D3 + DB
.32 revolver 35% (17/7), damage 1D8, range 15 yards, malf. 00
Dodge 37% (18/7)
Skills
Cthulhu Mythos 04%, Pilot (Boat) 70%, Spot
Hidden 55%.
Languages: Welsh 30%.
Spells: Still the Tide, Call
the Grey Ferry.
"""
FRENCH = """Hélène Lenoir, 45 ans, brocanteuse
FOR 45 CON 60 TAI 55 DEX 75 INT 80
APP 50 POU 65 ÉDU 70 PV 11
Perte de SAN : 1d4/1d8 Santé mentale : 58
Impact : +1D4 Carrure : 1 Mvt : 6 PM : 13 Chance : 35
Combat
Combat rapproché (corps à corps) 45 % (22/9), 1D3 points de dégâts + Impact
Fusil cal. 12 40 % (20/8), dégâts 4D6/2D6/1D6
Esquive 25 % (12/5)
Compétences : Écouter 55 %, Langue (anglais) 20 %, Mythe de Cthulhu 3 %.
"""


def investigator(values=VALUES, name="Hélène Marsh", numbers=None, person=None, **parts):
    """As The Dhole's House exports one."""
    characteristics = {key: f"{value:02}" for key, value in values.items()} | (numbers or {})
    person = {"Name": name, **(person or {})}
    return {"Investigator": {"PersonalDetails": person, "Characteristics": characteristics, **parts}}


def actor(*items, type="character", layout="system", name="Hélène Marsh", values=VALUES, **fields):
    characteristics = {key.lower(): {"value": value} for key, value in values.items()}
    data = {"characteristics": characteristics, "attribs": {}, **fields}
    return {"name": name, "type": type, layout: data, "items": list(items)}


def item(type, name, layout="system", id=None, flags=None, **fields):
    return {"_id": id, "name": name, "type": type, layout: fields, "flags": flags or {}}


def as_bytes(file):
    if isinstance(file, bytes):
        return file
    return (file if isinstance(file, str) else json.dumps(file, ensure_ascii=False, indent=1)).encode()


def preview(file):
    return read(as_bytes(file))


def one(file):
    (character,) = preview(file).characters
    return character


def refusal(file):
    with pytest.raises(Refusal) as caught:
        preview(file)
    return caught.value


def skills(character):
    return {skill.name: skill.value for skill in character.skills}


def attacks(character):
    return [(each.name, each.chance, each.damage, each.bonus) for each in character.weapons]


def points(track):
    return track.current, track.max


def said(*phrases):
    return " ".join(say(phrase, "en") for phrase in phrases)


EXAMPLES = {
    "dholes": investigator(
        numbers={"Sanity": "58", "HitPts": "09", "HitPtsMax": "11"},
        person={"Portrait": PNG},
        Skills={"Skill": [{"name": "Science", "subskill": "Géologie", "value": "41"}]},
        Weapons={"weapon": {"name": "Oar", "regular": "35", "damage": "1d6+db"}},
        Backstory={"traits": "Never hurries"},
    ),
    "actor": actor(
        item("skill", "Écouter", id="a", base="@DEX/2", value=None, adjustments={"personal": 5}),
        item("weapon", "Oar", skill={"main": {"id": "a"}}, range={"normal": {"damage": "1D6"}}),
        item("book", "Les Marées", mythosRating=9, sanityLoss="1D4", study={"necessary": 3, "units": "CoC7.days"}),
        attribs={"hp": {"value": 9, "max": None}, "san": {"value": 58}, "mov": {"value": "7"}, "db": {"value": "-1"}},
        special={"sanLoss": {"checkPassed": "0", "checkFailled": "1D4"}},
        biography=[{"title": "Traits", "value": "<p>Never hurries</p>"}],
    ),
    "english": ENGLISH,
    "french": FRENCH,
    "table": "Dockers\n| | STR | CON | SIZ |\n|---|---|---|---|\n| Abel | 14 | 12 | 15 |\n| Cain | 11 | 10 | 12 |",
}


def placeless(character):
    """Without what depends on where its lines stood."""
    return character.model_copy(update={"source": (), "left_out": tuple(each.message for each in character.left_out)})
