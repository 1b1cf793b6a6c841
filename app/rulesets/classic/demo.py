"""Four investigators, ready to play."""

from app.features.demo.ready_made import ReadyMade
from app.rulesets.percentile.sheets.characteristics import in_order
from app.words import Term

DEMO = (
    ReadyMade(
        {
            "name": "Edith Marsh",
            "occupation": Term("Private detective", "Détective privée"),
            "age": 35,
            "characteristics": in_order(10, 12, 11, 15, 12, 15, 13, 14),
            "skills": {"handgun": 55, "spot_hidden": 65, "fast_talk": 50, "law": 40, "sneak": 50, "psychology": 50},
        },
        {
            "people": Term(
                "A client who paid in advance, and drowned.", "Un client qui a payé d’avance, puis s’est noyé."
            ),
            "traits": Term("Dogged", "Tenace"),
        },
        (Term("Skeleton keys", "Jeu de rossignols"),),
        weapons=("pocket_pistol",),
    ),
    ReadyMade(
        {
            "name": "Farid Haddad",
            "occupation": Term("Country doctor", "Médecin de campagne"),
            "age": 52,
            "characteristics": in_order(9, 11, 13, 11, 11, 16, 14, 19),
            "skills": {"medicine": 70, "first_aid": 75, "pharmacy": 50, "biology": 45, "psychoanalysis": 35},
        },
        {
            "places": Term("His orchard, in September.", "Son verger, en septembre."),
            "traits": Term("Patient", "Patient"),
        },
        (Term("Doctor’s bag", "Sacoche de médecin"),),
    ),
    ReadyMade(
        {
            "name": "Gwen Tallis",
            "occupation": Term("Lecturer in folklore", "Folkloriste"),
            "age": 41,
            "characteristics": in_order(8, 10, 10, 12, 13, 17, 12, 18),
            "skills": {"library_use": 75, "history": 60, "occult": 55, "anthropology": 50, "language:Latin": 60},
        },
        {
            "beliefs": Term("No tale lasts unless it was once true.", "Un conte ne dure que s’il a été vrai."),
            "traits": Term("Absent-minded", "Distraite"),
        },
        (Term("Box of wax cylinders", "Boîte de cylindres de cire"),),
        reader=True,
    ),
    ReadyMade(
        {
            "name": "Hugo Brandt",
            "occupation": Term("Gamekeeper", "Garde-chasse"),
            "age": 38,
            "characteristics": in_order(15, 15, 14, 13, 9, 11, 10, 10),
            "skills": {"rifle": 60, "shotgun": 55, "knife": 45, "fist": 65, "grapple": 45, "track": 60, "dodge": 40},
        },
        {
            "people": Term("His old spaniel, Major.", "Major, son vieil épagneul."),
            "traits": Term("Taciturn", "Taciturne"),
        },
        (Term("Storm lantern", "Lampe-tempête"),),
        weapons=("shotgun", "knife"),
    ),
)
