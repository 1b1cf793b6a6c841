"""The skills of edition 5.5, and which of them take an arm."""

from app.rulesets.percentile.sheets.skills import MYTHOS, SkillList, skills
from app.words import Term

_LISTED = skills(
    ("accounting", 10, "Accounting", "Comptabilité"),
    ("anthropology", 1, "Anthropology", "Anthropologie"),
    ("archaeology", 1, "Archaeology", "Archéologie"),
    ("art", 5, "Art", "Art"),
    ("astronomy", 1, "Astronomy", "Astronomie"),
    ("bargain", 5, "Bargain", "Marchandage"),
    ("biology", 1, "Biology", "Biologie"),
    ("chemistry", 1, "Chemistry", "Chimie"),
    ("climb", 40, "Climb", "Grimper"),
    ("conceal", 15, "Conceal", "Dissimulation"),
    ("craft", 5, "Craft", "Métier"),
    ("credit_rating", 15, "Credit Rating", "Crédit"),
    ("disguise", 1, "Disguise", "Déguisement"),
    ("dodge", 0, "Dodge", "Esquiver"),
    ("drive_auto", 20, "Drive Auto", "Conduire automobile"),
    ("electrical_repair", 10, "Electrical Repair", "Électricité"),
    ("fast_talk", 5, "Fast Talk", "Baratin"),
    ("first_aid", 30, "First Aid", "Premiers soins"),
    ("fist", 50, "Fist", "Coup de poing"),
    ("geology", 1, "Geology", "Géologie"),
    ("grapple", 25, "Grapple", "Lutte"),
    ("handgun", 20, "Handgun", "Arme de poing"),
    ("head_butt", 10, "Head Butt", "Coup de tête"),
    ("heavy_machinery", 1, "Operate Heavy Machine", "Conduire engin lourd"),
    ("hide", 10, "Hide", "Se cacher"),
    ("history", 20, "History", "Histoire"),
    ("jump", 25, "Jump", "Sauter"),
    ("kick", 25, "Kick", "Coup de pied"),
    ("law", 5, "Law", "Droit"),
    ("library_use", 25, "Library Use", "Bibliothèque"),
    ("listen", 25, "Listen", "Écouter"),
    ("locksmith", 1, "Locksmith", "Serrurerie"),
    ("machine_gun", 15, "Machine Gun", "Mitrailleuse"),
    ("martial_arts", 1, "Martial Arts", "Arts martiaux"),
    ("mechanical_repair", 20, "Mechanical Repair", "Mécanique"),
    ("medicine", 5, "Medicine", "Médecine"),
    (MYTHOS, 0, "Cthulhu Mythos", "Mythe de Cthulhu"),
    ("natural_history", 10, "Natural History", "Histoire naturelle"),
    ("navigate", 10, "Navigate", "Navigation"),
    ("occult", 5, "Occult", "Occultisme"),
    ("own_language", 0, "Own Language", "Langue maternelle"),
    ("persuade", 15, "Persuade", "Persuasion"),
    ("pharmacy", 1, "Pharmacy", "Pharmacologie"),
    ("photography", 10, "Photography", "Photographie"),
    ("physics", 1, "Physics", "Physique"),
    ("pilot", 1, "Pilot", "Piloter"),
    ("psychoanalysis", 1, "Psychoanalysis", "Psychanalyse"),
    ("psychology", 5, "Psychology", "Psychologie"),
    ("ride", 5, "Ride", "Monter à cheval"),
    ("rifle", 25, "Rifle", "Fusil"),
    ("shotgun", 30, "Shotgun", "Fusil de chasse"),
    ("sneak", 10, "Sneak", "Discrétion"),
    ("spot_hidden", 25, "Spot Hidden", "Trouver Objet Caché"),
    ("submachine_gun", 15, "Submachine Gun", "Mitraillette"),
    ("swim", 25, "Swim", "Nager"),
    ("throw", 25, "Throw", "Lancer"),
    ("track", 10, "Track", "Suivre une piste"),
)

_ELSEWHERE: dict[str, tuple[Term | str, ...]] = {
    "art_craft": ("art",),
    "brawl": ("fist", "knife", "club"),
    "natural_world": ("natural_history",),
    "rifle_shotgun": ("rifle", "shotgun"),
    "sleight_of_hand": ("conceal",),
    "stealth": ("sneak", "hide"),
}

SKILLS = SkillList(
    _LISTED,
    rare=skills(
        ("axe", 20, "Axe", "Hache"),
        ("club", 25, "Club", "Gourdin"),
        ("knife", 25, "Knife", "Couteau"),
        ("sword", 15, "Sword", "Épée"),
    ),
    groups=skills(
        ("art", 5, "Art", "Art"),
        ("craft", 5, "Craft", "Métier"),
        ("language", 1, "Other Language", "Langue étrangère"),
        ("pilot", 1, "Pilot", "Piloter"),
    ),
    derived={"dodge": lambda values: 2 * values["DEX"], "own_language": lambda values: 5 * values["EDU"]},
    never_ticked=frozenset({MYTHOS}),
    elsewhere=_ELSEWHERE,
    members={"language": ("own_language",)},
)

ONE_ARM = frozenset({"axe", "club", "fist", "handgun", "knife", "sword", "throw"})
BOTH_ARMS = frozenset(
    {"climb", "craft", "drive_auto", "electrical_repair", "first_aid", "grapple", "heavy_machinery", "locksmith"}
    | {"machine_gun", "mechanical_repair", "pilot", "rifle", "shotgun", "submachine_gun", "swim"}
)
