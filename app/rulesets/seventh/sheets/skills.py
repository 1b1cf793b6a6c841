"""The skills of the 7th edition."""

from app.rulesets.percentile.sheets.skills import MYTHOS, SkillList, skills
from app.words import Term

_LISTED = skills(
    ("accounting", 5, "Accounting", "Comptabilité"),
    ("anthropology", 1, "Anthropology", "Anthropologie"),
    ("appraise", 5, "Appraise", "Estimation"),
    ("archaeology", 1, "Archaeology", "Archéologie"),
    ("brawl", 25, "Fighting (Brawl)", "Combat rapproché (corps à corps)"),
    ("charm", 15, "Charm", "Charme"),
    ("climb", 20, "Climb", "Grimper"),
    ("credit_rating", 0, "Credit Rating", "Crédit"),
    ("disguise", 5, "Disguise", "Imposture"),
    ("dodge", 0, "Dodge", "Esquive"),
    ("drive_auto", 20, "Drive Auto", "Conduite"),
    ("electrical_repair", 10, "Electrical Repair", "Électricité"),
    ("fast_talk", 5, "Fast Talk", "Baratin"),
    ("first_aid", 30, "First Aid", "Premiers soins"),
    ("handgun", 20, "Firearms (Handgun)", "Combat à distance (armes de poing)"),
    ("heavy_machinery", 1, "Operate Heavy Machinery", "Conduite d’engin lourd"),
    ("history", 5, "History", "Histoire"),
    ("intimidate", 15, "Intimidate", "Intimidation"),
    ("jump", 20, "Jump", "Sauter"),
    ("law", 5, "Law", "Droit"),
    ("library_use", 20, "Library Use", "Bibliothèque"),
    ("listen", 20, "Listen", "Écouter"),
    ("locksmith", 1, "Locksmith", "Crochetage"),
    ("mechanical_repair", 10, "Mechanical Repair", "Mécanique"),
    ("medicine", 1, "Medicine", "Médecine"),
    (MYTHOS, 0, "Cthulhu Mythos", "Mythe de Cthulhu"),
    ("natural_world", 10, "Natural World", "Naturalisme"),
    ("navigate", 10, "Navigate", "Orientation"),
    ("occult", 5, "Occult", "Occultisme"),
    ("own_language", 0, "Language (Own)", "Langue maternelle"),
    ("persuade", 10, "Persuade", "Persuasion"),
    ("psychoanalysis", 1, "Psychoanalysis", "Psychanalyse"),
    ("psychology", 10, "Psychology", "Psychologie"),
    ("ride", 5, "Ride", "Équitation"),
    ("rifle", 25, "Firearms (Rifle/Shotgun)", "Combat à distance (fusils)"),
    ("sleight_of_hand", 10, "Sleight of Hand", "Pickpocket"),
    ("spot_hidden", 25, "Spot Hidden", "Trouver Objet Caché"),
    ("stealth", 20, "Stealth", "Discrétion"),
    ("swim", 20, "Swim", "Nager"),
    ("throw", 20, "Throw", "Lancer"),
    ("track", 10, "Track", "Pister"),
)

_GROUPS = skills(
    ("art_craft", 5, "Art/Craft", "Arts et métiers"),
    ("fighting", 1, "Fighting", "Combat rapproché"),
    ("firearms", 1, "Firearms", "Combat à distance"),
    ("language", 1, "Language", "Langue"),
    ("pilot", 1, "Pilot", "Pilotage"),
    ("science", 1, "Science", "Sciences"),
    ("survival", 10, "Survival", "Survie"),
)

_RARE = skills(
    ("axe", 15, "Fighting (Axe)", "Combat rapproché (haches)"),
    ("sword", 20, "Fighting (Sword)", "Combat rapproché (épées)"),
    ("machine_gun", 10, "Firearms (Machine Gun)", "Combat à distance (mitrailleuses)"),
    ("submachine_gun", 15, "Firearms (Submachine Gun)", "Combat à distance (mitraillettes)"),
)

_ELSEWHERE: dict[str, tuple[Term | str, ...]] = {
    **dict.fromkeys(("club", "fist", "grapple", "head_butt", "kick", "knife", "martial_arts"), ("brawl",)),
    **dict.fromkeys(("hide", "sneak"), ("stealth",)),
    **dict.fromkeys(("rifle_shotgun", "shotgun"), ("rifle",)),
    **dict.fromkeys(("art", "craft"), ("art_craft",)),
    "bargain": ("persuade",),
    "conceal": ("sleight_of_hand",),
    "astronomy": (Term("science:Astronomy", "science:astronomie"),),
    "biology": (Term("science:Biology", "science:biologie"),),
    "chemistry": (Term("science:Chemistry", "science:chimie"),),
    "geology": (Term("science:Geology", "science:géologie"),),
    "pharmacy": (Term("science:Pharmacy", "science:pharmacologie"),),
    "physics": (Term("science:Physics", "science:physique"),),
    "photography": (Term("art_craft:Photography", "art_craft:photographie"),),
}

SKILLS = SkillList(
    _LISTED,
    rare=_RARE,
    groups=_GROUPS,
    derived={"dodge": lambda values: values["DEX"] // 2, "own_language": lambda values: values["EDU"]},
    never_ticked=frozenset({MYTHOS, "credit_rating"}),
    elsewhere=_ELSEWHERE,
    members={
        "fighting": ("brawl", "axe", "sword"),
        "firearms": ("handgun", "rifle", "machine_gun", "submachine_gun"),
        "language": ("own_language",),
    },
)


def is_combat(key: str) -> bool:
    return key.partition(":")[0] in ("brawl", "dodge", "fighting", "firearms", "handgun", "rifle", *_RARE)
