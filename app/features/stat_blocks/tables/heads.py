"""What the head of a column says of its cells."""

import re
from functools import lru_cache

from app.features.stat_blocks.labels import label_of
from app.features.stat_blocks.statements import Role, Section
from app.words import fold

# Each is matched against a whole head, folded. The first that fits.
_ROLES: dict[Role, str] = {
    "half": r"(half|1/2|/2|hard|moitie|demi|majeure?|difficile|h(?=/)).*",
    "fifth": r"(fifth|1/5|/5|extreme|ext$|cinquieme).*",
    "current": r"(current|curr?|now|actuel(le)?s?|valeuractuelle)(value|%|/max(imum)?)?",
    "most": r"(valeur)?max(imum|imale)?(value)?",
    "base": r"(valeur)?(de)?(base|start(ing)?|initiale?|depart|default)(value|chance|%)?",
    "total": r"(skill)?(total|final)e?(value|%)?",
    "value": r"(skill)?(values?|val|scores?|reg(ular)?|full|normal|average|avg|rating|level|chance|tohit|hit|valeurs?"
    r"|moyennes?|niveau|ordinaire)%?(/.*)?|(skill|attack|atk|competence)%",
    "percent": r"%|percent(age|ile)?|pourcentage|[x×]5",
    "roll": r"(dice)?rolls?|dice|formula|jets?|tirages?|des|formule",
    "damage": r"(base)?(damage|dmg|dam|degats?|dommages?)(done|roll)?",
    "skill": r"skills?(used)?|competences?",
    "range": r"(base)?range|rng|portee",
    "shots": r"(#|no|number)?(of)?(attacks|atks?|att|uses|shots|attaques|tirs)((/|per|par)(round|rnd|rd|tour))?|rof"
    r"|rateoffire|cadence",
    "ammunition": r"ammo|ammunition|bullets(ingun)?|mag(azine)?|cap(acity)?|munitions?|capacite|chargeur",
    "malfunction": r"malf?(unction)?|panne|enrayement",
    "note": r"notes?|special|effects?|remarks?|comments?|remarques?|effets?",
}
_SUBJECTS: dict[Section, str] = {
    "skills": r"(\w*skills?|competences?)(name)?",
    "attacks": r"(weapons?|attacks?|armes?|attaques?)(name|type|/\w+)?",
    "languages": r"languages?|langues?",
}
_PEOPLE = re.compile(r"(npc|pnj|character|personnage|creature|monster|monstre|investigat(or|eur)|who|qui)s?(name)?")
_FIGURES = re.compile(r"(derived)?(stat(istic|istique)?|char(acteristic)?|carac(teristique)?|attribute?|attr|trait)s?")
_LONGEST_HEAD = 60


def _bare(head: str) -> str:
    text = fold(head[:_LONGEST_HEAD])
    return re.sub(r"[.:]", "", re.sub(r"\((?!%).*\)", "", text) or text).replace("(", "").replace(")", "")


@lru_cache(maxsize=4096)
def role_under(head: str) -> Role | None:
    bare = _bare(head)
    return next((role for role, words in _ROLES.items() if re.fullmatch(words, bare)), None)


def list_under(head: str) -> Section | None:
    bare = _bare(head)
    return next((section for section, words in _SUBJECTS.items() if re.fullmatch(words, bare)), None)


def names_people(head: str) -> bool:
    label = label_of(head)
    return bool(label and label.kind == "name") or bool(_PEOPLE.fullmatch(_bare(head)))


def is_head(cell: str) -> bool:
    return bool(
        role_under(cell) or list_under(cell) or label_of(cell) or names_people(cell) or _FIGURES.fullmatch(_bare(cell))
    )
