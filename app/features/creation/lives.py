"""Names, and questions for a backstory with a few answers to each."""

from dataclasses import dataclass

from app.features.backstory.backstory import Heading
from app.words import Language, Phrase, Term, _

GIVEN_NAMES: dict[Language, str] = {
    "en": "Agnes Ambrose Beatrix Cecil Clement Cora Desmond Edith Elias Enid Felix Harriet Hollis Ida Jasper Lavinia "
    "Leland Mabel Miriam Nell Otis Percy Rufus Sylvia Thea Tobias Vera Wilfred",
    "fr": "Adèle Aimé Anselme Apolline Berthe Blanche Célestin Clémence Edmond Émile Eugénie Fernand Firmin Gaspard "
    "Honorine Irène Léonie Lucien Marcelle Marius Odette Octave Prosper Rosalie Solange Théodore Victorine Yvon",
}
FAMILY_NAMES: dict[Language, str] = {
    "en": "Ashgrove Birchall Brackwater Caddow Dunmarsh Elderkin Fenwright Garrowby Hallam Ketteridge Larkwell "
    "Merridew Northcott Oakhollow Pellingham Quillon Rookby Saltonby Thackery Umberly Vane Wexcombe Yarrowmere",
    "fr": "Aubrelle Beaurivage Brissaud Chantelauze Cormerais Daubrac Escoffin Fauvarque Grandvaux Hautecombe "
    "Kerlouan Lestrange Malaterre Noirval Orsenne Pellerive Quévrain Rochebrune Sauvagnat Tessandier Valadier",
}


@dataclass(frozen=True, slots=True)
class Prompt:
    question: Phrase
    answers: tuple[Term, ...]


PROMPTS: dict[Heading, Prompt] = {
    "description": Prompt(
        _("What do people notice first?"),
        (
            Term("A fine coat, ten years out of fashion.", "Un beau manteau, démodé depuis dix ans."),
            Term("Ink on the fingers, and tired eyes.", "De l’encre aux doigts, et les yeux fatigués."),
            Term("A lock of white hair, there since childhood.", "Une mèche blanche, depuis l’enfance."),
            Term("A laugh that carries across a street.", "Un rire qu’on entend de l’autre côté de la rue."),
            Term("Spotless shoes, whatever the weather.", "Des souliers impeccables, par tous les temps."),
            Term("A soft voice that makes people lean in.", "Une voix douce, qui oblige à se pencher."),
        ),
    ),
    "beliefs": Prompt(
        _("What are they sure of?"),
        (
            Term("Everything has an explanation, if you keep looking.", "Tout s’explique, pourvu qu’on cherche assez."),
            Term("A debt is a debt, even to the dead.", "Une dette est une dette, même envers un mort."),
            Term("Somebody watches over us. Somebody must.", "Quelqu’un veille sur nous. Il le faut."),
            Term(
                "Those in charge are always lying about something.", "Les puissants mentent toujours sur quelque chose."
            ),
            Term("Nobody is left behind.", "On n’abandonne personne."),
            Term("Dreams are warnings.", "Les rêves sont des avertissements."),
        ),
    ),
    "people": Prompt(
        _("Whom would they cross the country for?"),
        (
            Term("A younger sister, who writes every Sunday.", "Une sœur cadette, qui écrit chaque dimanche."),
            Term("An old teacher, whose memory is going.", "Un vieux maître, qui perd la mémoire."),
            Term(
                "A friend who came back from the war, and will not speak of it.",
                "Un ami revenu de la guerre, qui n’en parle jamais.",
            ),
            Term(
                "A godson of seven, who believes every word.",
                "Un filleul de sept ans, qui croit tout ce qu’on lui dit.",
            ),
            Term("A first love, now married to somebody else.", "Un premier amour, qui a fait sa vie ailleurs."),
            Term(
                "The landlady, who keeps supper warm and asks nothing.",
                "La logeuse, qui garde le dîner au chaud sans poser de questions.",
            ),
        ),
    ),
    "places": Prompt(
        _("Where do they feel safe?"),
        (
            Term("The station buffet, before the first train.", "Le buffet de la gare, avant le premier train."),
            Term("An aunt’s orchard, sold long ago.", "Le verger d’une tante, vendu depuis longtemps."),
            Term("The back row of the picture house.", "Le dernier rang du cinéma."),
            Term("The end of the jetty, at low tide.", "Le bout de la jetée, à marée basse."),
            Term("An attic room with a view of the chimneys.", "Une mansarde avec vue sur les cheminées."),
            Term("A chapel where nobody else goes.", "Une chapelle où personne ne va plus."),
        ),
    ),
    "possessions": Prompt(
        _("What would they go back into a fire for?"),
        (
            Term(
                "Their father’s watch, which loses ten minutes a day.",
                "La montre de son père, qui retarde de dix minutes par jour.",
            ),
            Term("A letter that is still unopened.", "Une lettre toujours cachetée."),
            Term("A school photograph with one face scratched out.", "Une photo de classe dont un visage est gratté."),
            Term("The key to a house that was pulled down.", "La clé d’une maison démolie."),
            Term("A harmonica with one dead note.", "Un harmonica auquel manque une note."),
            Term("Their mother’s recipe book.", "Le cahier de recettes de sa mère."),
        ),
    ),
    "traits": Prompt(
        _("What do their friends put up with?"),
        (
            Term("Cannot leave a closed door alone.", "Ne supporte pas une porte fermée."),
            Term("Jokes when frightened.", "Plaisante quand la peur monte."),
            Term("Lends money, and forgets to whom.", "Prête de l’argent, et oublie à qui."),
            Term("Writes everything down.", "Note absolument tout."),
            Term("Will bet on anything.", "Parie sur n’importe quoi."),
            Term("Never admits to being lost.", "N’avoue jamais avoir perdu son chemin."),
        ),
    ),
}
