"""The words that announce a value or a section, in both languages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from app.features.stat_blocks.statements import Role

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
SANITY = "(?:san|sanity|santé mentale|sm)"
_ATTACKS = r"(?:attacks?|attaques?|atks?|att)\.?"
# Before the others, since “Perte de SAN : 1/1D6” holds “SAN : 1”.
PHRASES = {
    "loss": rf"{SANITY}(?: points?)?[ -]?(?:loss(?:es)?|cost)|(?:pertes?|co[uû]t) (?:de |en )?(?:points de )?{SANITY}"
    rf"|loss of {SANITY}|{SANITY}(?: check| roll)?(?= ?:? ?\(?[0-9dw+]{{1,7}} ?/ ?[0-9]{{0,2}}[dw][0-9])",
    "attacks_per_round": rf"{_ATTACKS} ?(?:per|par|/) ?(?:round|rnd|rd|tour|turn)|(?:#|no\.|number) ?(?:of )?{_ATTACKS}"
    r"|nombre d['’]attaques|(?:attacks|attaques)(?= ?: ?[0-9]{1,2}(?: per round| par round|/round|\.? ?$))",
    "move": "move(?:ment)?(?: rate)?|mov|mv|mvt|mouvement|déplacement",
    "armour": "(?:natural )?armou?r(?: points)?|armure|protection",
}
NUMBERS = {
    "sanity": "san|sanity(?: points)?|(?:points de )?santé mentale",
    "hit_points": "hp|hit[ -]?(?:points|pts)|pv|pdv|(?:points? de )?vie",
    "magic_points": "mp|magic ?(?:points|pts)|pm|pdm|points? de magie",
    "damage_bonus": r"d\.?b|bd|dm|(?:damage|dmg|dam)\.? ?(?:bonus|mod(?:ifier)?)|impact|imp"
    "|(?:bonus|modificateur) (?:aux? |de )?(?:dégâts|dommages?)",
    "build": "build|carrure",
    "luck": "luck|chance",
    # Each is a characteristic times five, and would pass for a skill.
    "implied": "idea|know|knowledge|idée|connaissances?|prestance|endurance|agilité|puissance|corpulence|intuition"
    "|volonté",
}
PERSONAL = {
    "name": "(?:(?:full|character|investigator) )?name|nom|profil type",
    "age": "âge",
    "occupation": "occupation|profession|métier",
    "gender": "sex|gender|sexe",
    "birthplace": "birthplace|lieu de naissance",
    "residence": "résidence",
}
SECTIONS = {
    "skills": r"(?:(?:key|important|notable|other|main|combat|occupation(?:al)?|personal|relevant) )?skills"
    r"|compétences(?: d['’]\w{1,12}| de combat| principales| personnelles| notables)?",
    "attacks": "combat|attacks?|atks?|weapons?|attaques?|armes?|options de combat",
    "languages": "(?:other )?languages|language|langues?",
    "spells": "spells(?: known)?|known spells|sorts|sortilèges",
    "possessions": "équipe?ment|possessions|gear|inventory|inventaire|matériel",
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
# Those that a figure follows.
FIGURES = frozenset({*CHARACTERISTICS, *NUMBERS, *PHRASES})

_QUALIFIERS: dict[Role, str] = {
    "most": r"max(?:imum|imale?|imaux)?\.?",
    "current": r"current|cur\.?|now|actuel(?:le)?s?",
    "base": r"starting|start|initiale?|(?:de )?d[eé]part",
}
QUALIFIER = f"(?:{'|'.join(_QUALIFIERS.values())})"
_UNACCENTED = str.maketrans({"é": "[eé]", "è": "[eè]", "â": "[aâ]"})
_ALL = PHRASES | CHARACTERISTICS | NUMBERS | PERSONAL | SECTIONS | BACKSTORY | ASIDES
_LABEL = re.compile(
    rf"(?<![^\W\d])(?=[a-zéâ#]\D)(?:(?:average|avg?\.?|ave\.|(?P<before>{QUALIFIER})) )?(?:"
    + "|".join(f"(?P<{kind}>{words.translate(_UNACCENTED)})" for kind, words in _ALL.items())
    + r")(?: moyen(?:ne)?s?)?(?![^\W\d]|['’]\w)",
    re.IGNORECASE | re.MULTILINE,
)
_AFTER = re.compile(rf" \(?({QUALIFIER})\)?(?= ?[:=]| [0-9]|$)", re.IGNORECASE)
_FRENCH = re.compile(r"\b(?:tai|pou|taille|pouvoir)\b", re.IGNORECASE)
# In English they are ordinary words.
_ONLY_FRENCH = frozenset({"for", "force", "chance", "vie"})
_AROUND_A_HEAD = re.compile(r"\([^()]*\)|[\W_]")
_LONGEST_HEAD = 60


@dataclass(frozen=True, slots=True)
class Label:
    kind: str
    start: int
    end: int
    role: Role = "value"


def is_french(text: str) -> bool:
    return bool(_FRENCH.search(text))


def role_of(qualifier: str) -> Role:
    return next((role for role, words in _QUALIFIERS.items() if re.fullmatch(words, qualifier, re.IGNORECASE)), "value")


def find_labels(text: str, french: bool = True) -> Iterator[Label]:
    """Wherever the words occur. What surrounds them says whether they are only prose."""
    for match in _LABEL.finditer(text):
        if french or match[0].lower() not in _ONLY_FRENCH:
            kind = str(match.lastgroup)
            after = _AFTER.match(text, match.end()) if kind in NUMBERS else None
            yield Label(
                kind, match.start(), (after or match).end(), role_of(after[1] if after else match["before"] or "")
            )


@lru_cache(maxsize=4096)
def label_of(cell: str) -> Label | None:
    """Of a cell that holds a label and nothing else, if not its other name: “STR - Strength”, “HP (max)”."""
    labels = list(find_labels(cell)) if len(cell) <= _LONGEST_HEAD else []
    if not labels or _AROUND_A_HEAD.sub("", cell[: labels[0].start]):
        return None
    same = [each for each in labels if each.kind == labels[0].kind and "(" not in cell[labels[0].end : each.start]]
    gaps = (
        cell[each.end : after.start if after else None] for each, after in zip(same, [*same[1:], None], strict=True)
    )
    rest = "".join(gaps)
    # “Language (Latin)” is a skill.
    if _AROUND_A_HEAD.sub("", rest) or ("(" in rest and labels[0].kind in ("languages", "occupation", "implied")):
        return None
    return labels[0]
