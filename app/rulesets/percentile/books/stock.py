"""The tomes and spells that come with Lucid."""

from collections.abc import Mapping, Sequence

from app.engine.play import Play
from app.engine.setup import Setup
from app.features.books.library import Spell, Tome, find_spell
from app.features.books.writing import AddTome
from app.features.demo.ready_made import in_language
from app.rulesets.percentile.books.spells import AddPercentileSpell
from app.words import Term

TIDE = Term("Call the Slack Water", "Appeler l’étale")
LANTERN = Term("The Drowned Lantern", "La Lanterne noyée")
NAME = Term("Mislay a Name", "Égarer un nom")

SPELLS: Sequence[Mapping[str, object]] = (
    {
        "name": TIDE,
        "magic_points": "6",
        "sanity": "1D4",
        "effect": Term(
            "The sea within sight lies still for an hour.", "La mer, à perte de vue, s’immobilise une heure."
        ),
        "notes": Term("Whatever the current was holding down comes up.", "Ce que le courant retenait au fond remonte."),
    },
    {
        "name": LANTERN,
        "magic_points": "1D6+2",
        "sanity": "1",
        "effect": Term(
            "A green flame shows where the dead have walked.", "Une flamme verte montre où les morts ont marché."
        ),
        "notes": Term("The dead can see it from a long way off.", "Les morts la voient de très loin."),
    },
    {
        "name": NAME,
        "magic_points": "10",
        "sanity": "1D6",
        "effect": Term("One person forgets that you ever met.", "Une personne oublie vous avoir jamais rencontré."),
        "notes": Term("So does somebody the caster loves.", "Un être cher l’oublie aussi."),
    },
)

TOMES: Sequence[Mapping[str, object]] = (
    {
        "title": Term("The Log of the Gull Point Light", "Le Registre du phare aux Mouettes"),
        "cover": Term("A keeper’s ledger, swollen with damp.", "Un registre de gardien de phare, gonflé d’humidité."),
        "contents": Term(
            "Nine years of weather. Then a count of the singers on the reef, one more each spring tide.",
            "Neuf ans de météo. Puis le compte des chanteurs sur le récif, un de plus à chaque grande marée.",
        ),
        "loss": "1D4",
        "weeks": 2,
        "spells": [LANTERN],
    },
    {
        "title": Term("De Aquis Inferioribus", "De Aquis Inferioribus"),
        "tongue": "Latin",
        "cover": Term("Grey sharkskin, always cold. Antwerp, 1611.", "Un galuchat gris, toujours froid. Anvers, 1611."),
        "contents": Term(
            "A harbour chaplain proves that there is a second sea under the first, and gives its tide tables.",
            "Un aumônier de port démontre qu’il existe une seconde mer sous la première, et en donne les marées.",
        ),
        "loss": "1D10",
        "weeks": 14,
        "spells": [TIDE, NAME],
    },
    {
        "title": Term("Charms of the Fishing Parishes", "Charmes des paroisses de pêcheurs"),
        "cover": Term(
            "A vicar’s pamphlet, sold for the roof fund.", "La brochure d’un curé, vendue pour le toit de l’église."
        ),
        "contents": Term(
            "Knots, cauls and lucky words. Every village has the same rule against answering a voice at low water.",
            "Nœuds, coiffes et mots porte-bonheur. Chaque village interdit de répondre à une voix à marée basse.",
        ),
        "occult": 3,
        "weeks": 1,
    },
)


def stock(play: Play, tomes: Sequence[Mapping[str, object]], power: str) -> Sequence[Tome]:
    """Those that the library does not have yet, with the edition's own figures for each tome, and its cost in POW."""
    language, commands = play.table.the(Setup).language, play.table.ruleset.commands
    for spell in SPELLS:
        fields = in_language({**spell, "power": power if spell["name"] == NAME else "0"}, language)
        if not find_spell(play.table, Spell, (command := AddPercentileSpell.model_validate(fields)).name):
            command.apply(play)
    titles, added = {each.title for each in play.table.all(Tome)}, []
    for tome, figures in zip(TOMES, tomes, strict=True):
        write = commands["add_tome"].model_validate(in_language({**tome, **figures}, language))
        if isinstance(write, AddTome) and write.title not in titles and (made := write.apply(play)):
            added.append(play.get(Tome, made.id))
    return added
