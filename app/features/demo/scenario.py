"""The demo's scenario: a quarter of an hour at Gull Point."""

from collections.abc import Mapping

from app.engine.play import Play
from app.features.books.library import Tome
from app.features.demo.ready_made import in_language
from app.features.fights.creatures import Species
from app.features.handouts.handouts import WriteHandout
from app.features.run_sheet.cues import WriteCue
from app.features.run_sheet.scenes import PlayScene, WriteScene
from app.words import Language, Term

_TELEGRAM = {
    "title": Term("The lighthouse keeper’s telegram", "Le télégramme du phare"),
    "style": "telegram",
    "text": Term(
        "COME BEFORE THE SPRING TIDE STOP THERE IS ONE MORE OF THEM EVERY NIGHT STOP DO NOT ANSWER IF I CALL YOU "
        "FROM THE WATER STOP ORRIN",
        "VENEZ AVANT LA GRANDE MARÉE STOP IL Y EN A UN DE PLUS CHAQUE NUIT STOP NE RÉPONDEZ PAS SI JE VOUS APPELLE "
        "DEPUIS L’EAU STOP ORRIN",
    ),
}


def _scenes(telegram: str, book: str, monster: str) -> list[tuple[Term, Term, list[Mapping[str, object]]]]:
    return [
        (
            Term("The causeway", "La chaussée"),
            Term(
                "Their old friend Orrin tends the light on Gull Point. Tonight it is dark, and the tide is closing "
                "the road behind them. Show the telegram, and ask each of them what they owe him.",
                "Leur vieil ami Orrin veille sur le phare. Ce soir il est éteint, et la marée referme la route "
                "derrière eux. Montrez le télégramme, et demandez à chacun ce qu’il lui doit.",
            ),
            [
                {"act": "show_handout", "handout": telegram},
                {
                    "act": "whisper",
                    "text": Term(
                        "Out on the reef, someone is singing your name. The others do not seem to hear.",
                        "Sur le récif, quelqu’un chante votre nom. Les autres ne semblent rien entendre.",
                    ),
                },
            ],
        ),
        (
            Term("The lamp room", "La lanterne"),
            Term(
                "Orrin is gone. Wet footprints climb the stairs, and none go down. Under the lamp lies a book in "
                "oilskin. Its finder can ask to read it, from Things on their phone: grant that, then let the "
                "night pass.",
                "Orrin a disparu. Des pas mouillés montent l’escalier ; aucun ne redescend. Sous la lampe, un livre "
                "dans une toile cirée. Qui le trouve peut demander à le lire, depuis son téléphone : accordez-le, "
                "puis laissez passer la nuit.",
            ),
            [{"act": "hand_tome", "tome": book}],
        ),
        (
            Term("The hour before dawn", "L’heure d’avant l’aube"),
            Term(
                "Something is on the gallery outside the glass, and it has Orrin’s coat on. Show it. Then tell "
                "whoever took it worst the lie, and watch their phone through the eye on their card. If they doubt "
                "it, they can ask “Is this real?”",
                "Quelque chose se tient sur la galerie, derrière la vitre, avec le manteau d’Orrin. Montrez-le. Puis "
                "mentez à qui l’a le plus mal pris, et regardez son téléphone par l’œil de sa carte. En cas de doute, "
                "ce joueur peut demander un test de réalité.",
            ),
            [
                {"act": "show_creature", "species": monster},
                {
                    "act": "plant_delusion",
                    "kind": "whisper",
                    # The song does it, whether or not they have gone mad.
                    "force": True,
                    "text": Term(
                        "It is only Orrin, soaked and shivering. He is begging you to open the gallery door.",
                        "Ce n’est qu’Orrin, trempé, grelottant. Il vous supplie d’ouvrir la porte de la galerie.",
                    ),
                    "truth": Term("What wears his coat has no face.", "Ce qui porte son manteau n’a pas de visage."),
                },
            ],
        ),
        (
            Term("The door", "La porte"),
            Term(
                "If the door is opened, it comes in. If the lamp is lit, it drops into the sea, and the singing "
                "stops for a month. Either way, there is one more voice on the reef.",
                "Si la porte s’ouvre, la chose entre. Si la lampe est rallumée, elle se laisse tomber dans la mer, et "
                "le chant cesse pour un mois. Dans les deux cas, il y a une voix de plus sur le récif.",
            ),
            [{"act": "bring_creatures", "species": monster, "fight": True}],
        ),
    ]


def write_scenario(play: Play, language: Language) -> None:
    """It uses the ruleset's first creature, and the second of its books."""
    telegram = WriteHandout.model_validate(in_language(_TELEGRAM, language)).apply(play).id or ""
    book, monster, ids = play.table.all(Tome)[1].id, play.table.all(Species)[0].id, []
    for title, notes, cues in _scenes(telegram, book, monster):
        ids.append(WriteScene(title=title.said(language), notes=notes.said(language)).apply(play).id)
        for cue in cues:
            fields = {name: in_language(value, language) for name, value in cue.items() if name != "act"}
            WriteCue.model_validate({"scene": ids[-1], "act": cue["act"], "fields": fields}).apply(play)
    PlayScene(scene=ids[0]).apply(play)
