"""The occupations that come with Lucid. Each ruleset says which of its skills they use."""

from dataclasses import dataclass
from typing import Literal

from app.words import Term

OccupationKey = Literal[
    "dealer", "detective", "doctor", "gamekeeper", "idler", "lecturer",
    "librarian", "mechanic", "missionary", "performer", "reporter", "sailor",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Occupation:
    # In French, a word that suits a woman as well as a man.
    name: Term
    line: Term
    # For a random one.
    youngest: int
    kit: tuple[Term, ...]
    # A key that is in every ruleset's list.
    weapon: str | None = None


OCCUPATIONS: dict[OccupationKey, Occupation] = {
    "dealer": Occupation(
        Term("Antiques dealer", "Antiquaire"),
        Term("Knows what it is worth, and whose it was", "Sait ce que ça vaut, et à qui c’était"),
        28,
        (Term("Jeweller’s loupe", "Loupe de bijoutier"), Term("Auction catalogue", "Catalogue de vente")),
    ),
    "detective": Occupation(
        Term("Private eye", "Détective"),
        Term("Paid by the day to look through keyholes", "Regarde par les serrures, au tarif journalier"),
        26,
        (Term("Electric torch", "Lampe électrique"), Term("Ring of skeleton keys", "Trousseau de passe-partout")),
        "revolver",
    ),
    "doctor": Occupation(
        Term("Doctor", "Médecin"),
        Term("Is sent for at night, and sees what families hide", "Vient la nuit, et voit ce que cachent les familles"),
        29,
        (Term("Medical bag", "Trousse de médecin"), Term("Prescription pad", "Ordonnancier")),
    ),
    "gamekeeper": Occupation(
        Term("Gamekeeper", "Garde-chasse"),
        Term("Can tell when the woods go quiet", "Sait quand les bois se taisent"),
        22,
        (Term("Storm lantern", "Lampe-tempête"), Term("Field glasses", "Jumelles")),
        "shotgun",
    ),
    "idler": Occupation(
        Term("Person of leisure", "Dilettante"),
        Term("Has money, time and too much curiosity", "A de l’argent, du temps et trop de curiosité"),
        21,
        (Term("Occupation cards", "Cartes de visite"), Term("Silver flask", "Flasque en argent")),
    ),
    "lecturer": Occupation(
        Term("Lecturer", "Universitaire"),
        Term("Reads dead languages for pleasure", "Lit les langues mortes pour le plaisir"),
        30,
        (
            Term("Letter of introduction", "Lettre de recommandation"),
            Term("Annotated dictionary", "Dictionnaire annoté"),
        ),
    ),
    "librarian": Occupation(
        Term("Librarian", "Bibliothécaire"),
        Term("Holds the key to the locked shelves", "Détient la clé de la réserve"),
        24,
        (Term("Box of index cards", "Boîte de fiches"), Term("Cotton gloves", "Gants de coton")),
    ),
    "mechanic": Occupation(
        Term("Mechanic", "Garagiste"),
        Term("Can start anything, and open most things", "Fait tout démarrer, et ouvre presque tout"),
        20,
        (Term("Roll of tools", "Trousse à outils"), Term("Crowbar", "Pied-de-biche")),
    ),
    "missionary": Occupation(
        Term("Missionary", "Missionnaire"),
        Term("Came home with questions for God", "A rapporté de là-bas des questions pour Dieu"),
        27,
        (Term("Worn prayer book", "Missel usé"), Term("Bottle of quinine", "Flacon de quinine")),
    ),
    "performer": Occupation(
        Term("Music-hall artist", "Artiste de music-hall"),
        Term("A new town and a new face every week", "Chaque semaine, une autre ville et un autre visage"),
        19,
        (Term("Make-up case", "Mallette de maquillage"), Term("Marked cards", "Cartes biseautées")),
    ),
    "reporter": Occupation(
        Term("Reporter", "Journaliste"),
        Term("Asks one question too many", "Pose toujours la question de trop"),
        22,
        (Term("Folding camera", "Appareil photo à soufflet"), Term("Press card", "Carte de presse")),
    ),
    "sailor": Occupation(
        Term("Sailor", "Marin"),
        Term("Has put in at ports that are on no chart", "A fait escale dans des ports absents des cartes"),
        20,
        (Term("Coil of rope", "Rouleau de cordage"), Term("Pocket compass", "Boussole de poche")),
        "knife",
    ),
}
