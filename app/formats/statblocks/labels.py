"""The words that announce a value or a section, in both languages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

CHARACTERISTICS = {
    "STR": "str|strength|for|force",
    "CON": "con|constitution",
    "SIZ": "siz|size|tai|taille",
    "DEX": "dex|dexterity|dextérité",
    "APP": "app|appearance|apparence",
    "INT": "int|intelligence",
    "POW": "pow|power|pou|pouvoir",
    "EDU": "édu|éducation",
}
_SANITY = "(?:san|sanity|santé mentale|sm)"
# Before the others, since “Perte de SAN : 1/1D6” holds “SAN : 1”.
PHRASES = {
    "loss": rf"{_SANITY}(?: point)?[ -](?:loss(?:es)?|cost)|pertes? (?:de |en )?(?:points de )?{_SANITY}"
    rf"|{_SANITY}(?= ?:? ?[0-9dw+]{{1,7}} ?/ ?[0-9]{{0,2}}[dw][0-9])",
    "attacks_per_round": r"(?:attacks?|attaques?) ?(?:per|par|/) ?(?:round|rnd|tour)|(?:#|no\. of|number of) ?attacks"
    r"|nombre d['’]attaques|(?:attacks|attaques)(?= ?: ?[0-9]{1,2}(?: per round| par round|\.? ?$))",
    "move": "move(?:ment)?(?: rate)?|mov|mv|mvt|mouvement|déplacement",
    "armour": "armou?r|armure|protection",
}
NUMBERS = {
    "sanity": "san|sanity(?: points)?|(?:points de )?santé mentale",
    "hit_points": "hp|hit ?(?:points|pts)|pv|pdv|(?:points? de )?vie",
    "magic_points": "mp|magic ?(?:points|pts)|pm|pdm|points? de magie",
    "damage_bonus": "db|bd|(?:damage|dmg) (?:bonus|modifier)|impact|imp|bonus (?:aux?|de) (?:dégâts|dommages?)",
    "build": "build|carrure",
    "luck": "luck|chance",
    # Each is a characteristic times five, and would pass for a skill.
    "implied": "idea|know|knowledge|idée|connaissances?|prestance|endurance|agilité|puissance|corpulence|intuition"
    "|volonté",
}
PERSONAL = {
    "name": "name|nom|profil type",
    "age": "âge",
    "occupation": "occupation|profession|métier",
    "gender": "sex|gender|sexe",
    "birthplace": "birthplace|lieu de naissance",
    "residence": "résidence",
}
SECTIONS = {
    "attacks": "combat|attacks?|weapons?|attaques?|armes?|options de combat",
    "skills": r"(?:(?:key|important|notable|other|main) )?skills"
    r"|compétences(?: d['’]\w{1,12}| principales| personnelles| notables)?",
    "languages": "languages?|langues?",
    "spells": "spells(?: known)?|known spells|sorts|sortilèges",
    "possessions": "équipe?ment|possessions|gear|matériel",
}
BACKSTORY = {
    "description": "(?:personal )?description",
    "beliefs": "ideology(?: ?/ ?| and | & )beliefs|ideology|beliefs|idéologie et croyances",
    "people": "significant people|personnes importantes",
    "places": "meaningful locations?|lieux significatifs",
    "treasures": "treasured possessions?|biens précieux",
    "traits": "traits",
    "scars": "injuries (?:and|&) scars|séquelles et cicatrices",
    "afflictions": "phobias (?:and|&) manias|phobies et manies",
}
ASIDES = {"aside": "notes?|special(?: powers| abilities)?|powers|abilities|pouvoirs(?: spéciaux)?|background|backstory"}

_UNACCENTED = str.maketrans({"é": "[eé]", "è": "[eè]", "â": "[aâ]"})
_ALL = PHRASES | CHARACTERISTICS | NUMBERS | PERSONAL | SECTIONS | BACKSTORY | ASIDES
_LABEL = re.compile(
    r"(?<![^\W\d])(?=[a-zéâ#]\D)(?:(?:average|avg?\.?|ave\.) )?(?:"
    + "|".join(f"(?P<{kind}>{words.translate(_UNACCENTED)})" for kind, words in _ALL.items())
    + r")(?: moyen(?:ne)?s?)?(?![^\W\d]|['’]\w)",
    re.IGNORECASE | re.MULTILINE,
)
_FRENCH = re.compile(r"\b(?:tai|pou|taille|pouvoir)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Label:
    kind: str
    start: int
    end: int


def find_labels(text: str) -> Iterator[Label]:
    """Wherever the words occur. What surrounds them says whether they are only prose."""
    french = _FRENCH.search(text)
    for match in _LABEL.finditer(text):
        if french or match[0].lower() != "for":
            yield Label(str(match.lastgroup), *match.span())
