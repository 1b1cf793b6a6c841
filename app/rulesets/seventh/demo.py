"""Four investigators, ready to play."""

from app.features.demo.ready_made import ReadyMade
from app.rulesets.percentile.sheets.characteristics import in_order
from app.words import Term

DEMO = (
    ReadyMade(
        {
            "name": "Ada Thorne",
            "occupation": Term("Crime reporter", "Chroniqueuse judiciaire"),
            "age": 29,
            "characteristics": in_order(45, 55, 50, 65, 60, 80, 60, 70),
            "luck": 55,
            "skills": {
                "fast_talk": 60,
                "library_use": 55,
                "spot_hidden": 60,
                "psychology": 55,
                "listen": 45,
                "law": 30,
                "locksmith": 35,
                "stealth": 45,
                "credit_rating": 20,
                Term("art_craft:Photography", "art_craft:Photographie"): 50,
            },
        },
        {
            "people": Term("Her brother Tom, posted missing in 1918.", "Son frère Tom, porté disparu en 1918."),
            "beliefs": Term(
                "Somebody always knows, and can be made to say.", "Quelqu’un sait toujours, et finit par parler."
            ),
            "traits": Term("Trusting", "Confiante"),
        },
        (Term("Folding camera", "Appareil photo à soufflet"), Term("Press card", "Carte de presse")),
    ),
    ReadyMade(
        {
            "name": "Basil Okonedo",
            "occupation": Term("Ship’s surgeon", "Médecin de bord"),
            "age": 46,
            "characteristics": in_order(50, 60, 65, 60, 50, 70, 70, 85),
            "luck": 45,
            "skills": {
                "medicine": 70,
                "first_aid": 75,
                "psychology": 45,
                "psychoanalysis": 30,
                "persuade": 45,
                "swim": 45,
                "navigate": 30,
                "credit_rating": 45,
                "language:Latin": 40,
                Term("science:Pharmacy", "science:Pharmacie"): 55,
            },
        },
        {
            "people": Term(
                "His wife Miriam, who writes to every port.", "Sa femme Miriam, qui lui écrit à chaque escale."
            ),
            "places": Term("The bow of a ship, an hour before dawn.", "La proue d’un navire, une heure avant l’aube."),
            "traits": Term("Unhurried", "Posé"),
        },
        (Term("Surgeon’s bag", "Trousse de chirurgien"), Term("Flask of brandy", "Flasque de cognac")),
    ),
    ReadyMade(
        {
            "name": "Céleste Marchal",
            "occupation": Term("Dealer in rare books", "Libraire d’ancien"),
            "age": 37,
            "characteristics": in_order(40, 50, 50, 55, 70, 75, 50, 80),
            "luck": 65,
            "skills": {
                "appraise": 65,
                "library_use": 75,
                "history": 60,
                "occult": 50,
                "charm": 55,
                "accounting": 35,
                "spot_hidden": 45,
                "credit_rating": 40,
                "language:Latin": 55,
            },
        },
        {
            "people": Term(
                "Old Mr Vasseur, who left her the shop.", "Le vieux M. Vasseur, qui lui a légué la boutique."
            ),
            "possessions": Term("A key that fits nothing in the shop.", "Une clef qui n’ouvre rien dans la boutique."),
            "traits": Term("Curious to a fault", "Curieuse à l’excès"),
        },
        (Term("Magnifying glass", "Loupe"), Term("Cotton gloves", "Gants de coton")),
        reader=True,
    ),
    ReadyMade(
        {
            "name": "Dmitri Volkov",
            "occupation": Term("Taxi driver, once a hussar", "Chauffeur de taxi, ancien hussard"),
            "age": 34,
            "characteristics": in_order(75, 70, 70, 60, 50, 55, 45, 50),
            "luck": 40,
            "skills": {
                "drive_auto": 65,
                "brawl": 60,
                "handgun": 50,
                "mechanical_repair": 50,
                "intimidate": 45,
                "ride": 45,
                "dodge": 45,
                "navigate": 35,
                "credit_rating": 12,
            },
        },
        {
            "people": Term("His daughter Nina, aged nine.", "Sa fille Nina, neuf ans."),
            "scars": Term("A sabre cut that aches before a storm.", "Un coup de sabre qui se réveille avant l’orage."),
            "traits": Term("Loyal", "Loyal"),
        },
        (Term("Electric torch", "Lampe électrique"),),
        weapons=("revolver", "knife"),
    ),
)
