"""Four investigators, ready to play."""

from app.features.demo.ready_made import ReadyMade
from app.words import Term

DEMO = (
    ReadyMade(
        {
            "name": "Odile Kerbrat",
            "occupation": Term("Archivist", "Archiviste"),
            "age": 41,
            "skills": {"mystic": 24, "academic": 22, "bureaucrat": 12, "detective": 7, "orator": 6},
            "aspects": {Term("Old handwriting", "Paléographe"): 12, Term("Never sleeps", "Oiseau de nuit"): 4},
            "flaws": {Term("Short-sighted", "Myope"): 3},
        },
        {"people": Term("Her sister Anna, a nun at Quimper.", "Sa sœur Anna, religieuse à Quimper.")},
        (Term("Ring of keys", "Trousseau de clefs"),),
        reader=True,
    ),
    ReadyMade(
        {
            "name": "Gaspard Lemoine",
            "occupation": Term("Trawler skipper", "Patron de chalutier"),
            "age": 52,
            "skills": {"sailor": 25, "brawler": 13, "athlete": 11, "tinkerer": 12, "pilot": 8},
            "aspects": {Term("Knows every reef", "Connaît chaque écueil"): 11, Term("Boats", "Bateaux"): 7},
            "flaws": {Term("Superstitious", "Superstitieux"): 4},
        },
        {"places": Term("The wheelhouse of the Marie-Jeanne.", "La timonerie de la Marie-Jeanne.")},
        (Term("Storm lantern", "Lampe-tempête"),),
    ),
    ReadyMade(
        {
            "name": "Inès Benali",
            "occupation": Term("Country doctor", "Médecin de campagne"),
            "age": 33,
            "skills": {"doctor": 23, "psychologist": 14, "scientist": 12, "countryman": 7, "pilot": 6},
            "aspects": {Term("Field hospitals", "Hôpitaux du front"): 11, Term("Steady hands", "Main sûre"): 6},
        },
        {"beliefs": Term("Everything has a cause.", "Tout a une cause.")},
        (Term("Doctor’s bag", "Sacoche de médecin"),),
    ),
    ReadyMade(
        {
            "name": "Lucien Favre",
            "occupation": Term("Reformed burglar", "Cambrioleur repenti"),
            "age": 27,
            "skills": {"criminal": 22, "athlete": 14, "urbanite": 12, "orator": 11, "marksman": 6},
            "aspects": {Term("Rooftops", "Monte-en-l’air"): 12, Term("Honest face", "Gueule d’ange"): 6},
            "flaws": {Term("Gambling debts", "Dettes de jeu"): 6},
        },
        {"possessions": Term("A watch that he means to give back.", "Une montre qu’il compte bien rendre.")},
        (Term("Lockpicks", "Rossignols"),),
        weapons=("revolver",),
    ),
)
