"""The 27 skills."""

from dataclasses import dataclass

from app.naming import MOST_SUGGESTIONS, begun_by, resembling
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Term, _, fold

MYSTIC = "mystic"
MYTHOS = "mythos"


@dataclass(frozen=True, slots=True)
class Skill:
    name: Term
    covers: Term


SKILLS = {
    "artisan": Skill(
        Term("Artisan", "Artisan"),
        Term("A craft, its workshop, and judging the work", "Un métier, son atelier, juger un ouvrage"),
    ),
    "artist": Skill(
        Term("Artist", "Artiste"), Term("The arts, the stage and their world", "Les arts, la scène et leur milieu")
    ),
    "athlete": Skill(
        Term("Athlete", "Athlète"), Term("Climbing, running, swimming, lifting", "Grimper, courir, nager, soulever")
    ),
    "brawler": Skill(
        Term("Brawler", "Bagarreur"), Term("Fists, whatever is to hand, dodging", "Poings, armes de fortune, esquive")
    ),
    "adventurer": Skill(
        Term("Adventurer", "Baroudeur"),
        Term("Tracks, traps and staying alive in the wild", "Pistes, pièges et survie en pleine nature"),
    ),
    "swordsman": Skill(
        Term("Swordsman", "Bretteur"), Term("Blades, clubs and thrown knives", "Lames, gourdins et couteaux de lancer")
    ),
    "tinkerer": Skill(Term("Tinkerer", "Bricoleur"), Term("Making, mending, sabotage", "Fabriquer, réparer, saboter")),
    "bureaucrat": Skill(
        Term("Bureaucrat", "Bureaucrate"), Term("Paperwork, customs, contracts", "Paperasse, douanes, contrats")
    ),
    "countryman": Skill(
        Term("Countryman", "Campagnard"), Term("Farms, animals, riding", "La ferme, les bêtes, l’équitation")
    ),
    "urbanite": Skill(
        Term("Urbanite", "Citadin"), Term("At home in streets and crowds", "À l’aise dans les rues et la foule")
    ),
    "criminal": Skill(
        Term("Criminal", "Criminel"),
        Term("Stealth, locks, searching, the underworld", "Discrétion, serrures, fouille, la pègre"),
    ),
    "detective": Skill(
        Term("Detective", "Détective"),
        Term("Clues, questioning, police method", "Indices, interrogatoires, méthodes de police"),
    ),
    "financier": Skill(
        Term("Financier", "Financier"), Term("Money, business, companies", "L’argent, les affaires, les sociétés")
    ),
    "engineer": Skill(
        Term("Engineer", "Ingénieur"), Term("Building, electricity, machines", "Construction, électricité, machines")
    ),
    "merchant": Skill(Term("Merchant", "Marchand"), Term("Buying, selling, haggling", "Acheter, vendre, marchander")),
    "sailor": Skill(Term("Sailor", "Marin"), Term("Navigation and sea routes", "Navigation et routes maritimes")),
    "doctor": Skill(
        Term("Doctor", "Médecin"),
        Term("Diagnosis, surgery, first aid, poisons", "Diagnostic, chirurgie, premiers soins, poisons"),
    ),
    "socialite": Skill(
        Term("Socialite", "Mondain"),
        Term("High society, etiquette, intrigue", "Le grand monde, l’étiquette, l’intrigue"),
    ),
    MYSTIC: Skill(Term("Mystic", "Mystique"), Term("The occult, myth and legend", "Occultisme, mythes et légendes")),
    "orator": Skill(Term("Orator", "Orateur"), Term("Persuading, bluffing, mimicry", "Convaincre, bluffer, imiter")),
    "pilot": Skill(
        Term("Pilot", "Pilote"),
        Term("Driving; aircraft and boats need an aspect", "Conduire\xa0; avions et bateaux exigent un aspect"),
    ),
    "psychologist": Skill(
        Term("Psychologist", "Psychologue"),
        Term("Reading, soothing and steering people", "Cerner, apaiser et manipuler les gens"),
    ),
    "scientist": Skill(
        Term("Scientist", "Scientifique"), Term("The sciences and their circles", "Les sciences et leurs cercles")
    ),
    "soldier": Skill(
        Term("Soldier", "Soldat"), Term("Tactics, orders, army life", "Tactique, commandement, vie militaire")
    ),
    "marksman": Skill(Term("Marksman", "Tireur"), Term("Bows, firearms, grenades", "Arcs, armes à feu, grenades")),
    "academic": Skill(
        Term("Academic", "Universitaire"),
        Term("Humanities, mathematics, libraries", "Humanités, mathématiques, bibliothèques"),
    ),
    MYTHOS: Skill(
        Term("Mythos Investigator", "Investigateur du Mythe"),
        Term("How the universe really works", "La vraie marche de l’univers"),
    ),
}


def skill_key(name: str) -> str | None:
    if fold(name) == "occultisme":
        return MYSTIC
    return name if name in SKILLS else next((key for key, skill in SKILLS.items() if skill.name.matches(name)), None)


def known_skill(name: str, field: str = "skill") -> str:
    """By its name or the start of it. Otherwise the refusal offers the likely ones, also by what they cover."""
    names = {key: skill.name for key, skill in SKILLS.items()}
    found = [key] if (key := skill_key(name)) else begun_by(name, names)
    if len(found) == 1:
        return found[0]
    likely = found or resembling(name, names) or begun_by(name, {key: skill.covers for key, skill in SKILLS.items()})
    if choices := tuple(names[key] for key in likely[:MOST_SUGGESTIONS]):
        reason = _("“{name}” is not a skill. Did you mean {choices}?", name=name, choices=choices)
    else:
        reason = _("“{name}” is not a skill.", name=name)
    raise Refusal(Code.NOT_A_SKILL, reason, field=field, choices=choices)
