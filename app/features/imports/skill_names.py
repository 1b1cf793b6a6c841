"""Which skill a name means, whatever its edition, language or tool. Each ruleset then finds its own place for it."""

from typing import NamedTuple

from app.features.imports.preview import SkillRead
from app.features.imports.skills import split_name
from app.words import fold

# A key is one of its own names.
_SKILLS = {
    "accounting": "Comptabilité",
    "anthropology": "Anthropologie",
    "appraise": "Estimation, Appraisal",
    "archaeology": "Archéologie, Archeology",
    "astronomy": "Astronomie",
    "axe": "Hache, Haches",
    "bargain": "Marchandage, Négociation",
    "biology": "Biologie",
    "brawl": "Brawling, Unarmed, Fighting, Fighting Brawl, Combat rapproché, Corps à corps, Bagarre",
    "charm": "Charme",
    "chemistry": "Chimie",
    "climb": "Grimper, Escalade",
    "club": "Gourdin, Matraque",
    "conceal": "Dissimulation",
    "credit_rating": "Credit",
    "disguise": "Déguisement, Imposture",
    "dodge": "Esquive, Esquiver",
    "drive_auto": "Drive, Drive Automobile, Conduite, Conduire, Conduire automobile, Conduire auto",
    "electrical_repair": "Elec. Repair, Electric Repair, Électricité",
    "fast_talk": "Baratin",
    "first_aid": "Premiers soins, Premiers secours",
    "fist": "Punch, Fist/Punch, Coup de poing, Poing",
    "geology": "Géologie",
    "grapple": "Lutte",
    "handgun": "Handguns, Pistol, Revolver, Firearms Handgun, Arme de poing, Armes de poing, Pistolet",
    "head_butt": "Coup de tête",
    "heavy_machinery": "Operate Heavy Machinery, Operate Heavy Machine, Op. Hv. Machine, Conduite d’engin lourd, "
    "Conduite engin lourd, Conduire engin lourd",
    "hide": "Se cacher",
    "history": "Histoire",
    "intimidate": "Intimidation",
    "jump": "Sauter",
    "kick": "Coup de pied",
    "knife": "Couteau",
    "law": "Droit",
    "library_use": "Library, Bibliothèque",
    "listen": "Écouter",
    "locksmith": "Crochetage, Serrurerie",
    "machine_gun": "Firearms Machine Gun, Mitrailleuse, Mitrailleuses",
    "martial_arts": "Arts martiaux",
    "mechanical_repair": "Mech. Repair, Mécanique, Bricolage",
    "medicine": "Médecine",
    "mythos": "Cthulhu Mythos, Mythe de Cthulhu, Mythe",
    "natural_world": "Natural History, Naturalisme, Histoire naturelle",
    "navigate": "Navigation, Orientation",
    "occult": "Occultisme, Sciences occultes",
    "own_language": "Language (Own), Langue maternelle, Langue (maternelle), Langue natale",
    "persuade": "Persuasion, Debate, Oratory, Éloquence",
    "pharmacy": "Pharmacologie, Pharmacie",
    "photography": "Photographie",
    "physics": "Physique",
    "psychoanalysis": "Psychanalyse",
    "psychology": "Psychologie",
    "ride": "Équitation, Monter à cheval",
    "rifle": "Rifles, Fusil, Carabine",
    "rifle_shotgun": "Firearms Rifle Shotgun, Fusils, Armes d’épaule",
    "shotgun": "Shotguns, Fusil de chasse",
    "sleight_of_hand": "Pick Pocket",
    "sneak": "",
    "spot_hidden": "Spot, Trouver Objet Caché, TOC",
    "stealth": "Discrétion",
    "submachine_gun": "SMG, Firearms Submachine Gun, Mitraillette, Mitraillettes",
    "swim": "Nager, Natation",
    "sword": "Épée, Épées",
    "throw": "Lancer",
    "track": "Pister, Suivre une piste",
}
_GROUPS = {
    "art": "Arts, Pratique artistique",
    "art_craft": "Art and Craft, Arts and Crafts, Arts et métiers",
    "craft": "Métier, Artisanat",
    "fighting": "Combat rapproché, Corps à corps, Armes blanches",
    "firearms": "Firearm, Combat à distance, Armes à feu",
    "language": "Languages, Other Language, Language (Other), Langue, Langues, Langue étrangère, Autre langue",
    "pilot": "Pilotage, Piloter",
    "science": "Sciences",
    "survival": "Survie",
}
# Their specialisations are skills in their own right in one edition or the other.
_WIDE_GROUPS = ("art", "art_craft", "craft", "fighting", "firearms", "science")
_TONGUES = (
    "Arabic, Arabe, Chinese, Chinois, English, Anglais, French, Français, German, Allemand, Greek, Grec, Hebrew, "
    "Hébreu, Italian, Italien, Latin, Portuguese, Portugais, Russian, Russe, Spanish, Espagnol"
)


class Meaning(NamedTuple):
    """A skill, or a group with or without a specialisation."""

    key: str
    specialisation: str = ""


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


def _by_name(names: dict[str, str]) -> dict[str, str]:
    return {_bare(name): key for key, others in names.items() for name in (key, *others.split(",")) if name}


_SKILL_KEYS, _GROUP_KEYS = _by_name(_SKILLS), _by_name(_GROUPS)
_BARE_TONGUES = frozenset(map(_bare, _TONGUES.split(",")))


def meaning(skill: SkillRead) -> Meaning | None:
    if key := _SKILL_KEYS.get(_bare(skill.key or "")) or _SKILL_KEYS.get(_bare(skill.name)):
        return Meaning(key)
    group, special = (skill.group, skill.specialisation) if skill.specialisation else split_name(skill.name)
    if _SKILL_KEYS.get(_bare(group)) == "own_language":
        return Meaning("own_language")
    if key := _GROUP_KEYS.get(_bare(skill.name)):
        return Meaning(key)
    if key := _GROUP_KEYS.get(_bare(group)):
        own = _SKILL_KEYS.get(_bare(special)) if key in _WIDE_GROUPS else None
        return Meaning(own) if own else Meaning(key, special)
    return Meaning("language", skill.name) if _bare(skill.name) in _BARE_TONGUES else None
