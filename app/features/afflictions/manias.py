"""The urges and obsessions that madness can leave behind."""

from app.features.afflictions.lore import Lore
from app.words import Term

MANIAS: tuple[Lore, ...] = (
    Lore(
        "stealing",
        Term("Urge to steal (kleptomania)", "Besoin de voler (kleptomanie)"),
        Term(
            "You leave every house with some small thing that begged to come along.",
            "Vous ne quittez pas une maison sans quelque babiole qui demandait à vous suivre.",
        ),
    ),
    Lore(
        "hoarding",
        Term("Urge to keep everything", "Besoin de tout garder"),
        Term(
            "Your pockets bulge with string and ticket stubs, one of which will save your life.",
            "Ficelles, tickets, bouchons : vous gardez tout, l’un d’eux vous sauvera la vie.",
        ),
    ),
    Lore(
        "hiding",
        Term("Urge to hide things", "Besoin de tout cacher"),
        Term(
            "You slip whatever matters under a floorboard, and tell nobody which.",
            "Vous glissez tout ce qui compte sous une latte du parquet, sans dire laquelle.",
        ),
    ),
    Lore(
        "keys",
        Term("Obsession with keys", "Obsession des clés"),
        Term(
            "You must have every key you see, for you have yet to meet the door.",
            "Il vous faut toutes les clés : vous ne savez pas encore quelle sera la porte.",
        ),
    ),
    Lore(
        "locks",
        Term("Urge to lock up", "Besoin de tout verrouiller"),
        Term(
            "You bolt each door behind you, even with your friends still on the other side.",
            "Vous verrouillez chaque porte derrière vous, tant pis pour ceux qui suivent.",
        ),
    ),
    Lore(
        "opening",
        Term("Urge to open everything", "Besoin de tout ouvrir"),
        Term(
            "Drawer, letter or coffin, you cannot bear to leave it shut.",
            "Tiroir, lettre ou cercueil, vous ne supportez pas que cela reste fermé.",
        ),
    ),
    Lore(
        "knocking",
        Term("Urge to sound the walls", "Besoin de sonder les murs"),
        Term(
            "You rap on every wall, then wait politely for the reply.",
            "Vous toquez à chaque cloison, puis attendez poliment la réponse.",
        ),
    ),
    Lore(
        "digging",
        Term("Urge to dig", "Besoin de creuser"),
        Term(
            "Lawn or cellar floor, you know it is only two feet further down.",
            "Pelouse ou sol de cave, vous le sentez : encore deux coups de pelle et vous y êtes.",
        ),
    ),
    Lore(
        "worms",
        Term("Love of worms (helminthomania)", "Passion des vers (helminthomanie)"),
        Term(
            "You keep worms in a tobacco tin and ask them for news from below.",
            "Vous élevez des vers dans une boîte à tabac et leur demandez des nouvelles d’en bas.",
        ),
    ),
    Lore(
        "specimens",
        Term("Urge to collect specimens", "Manie des bocaux"),
        Term(
            "Whatever oozes or twitches, you need a piece of it in a labelled jar.",
            "Si ça suinte ou si ça remue, il vous en faut un morceau, dûment étiqueté.",
        ),
    ),
    Lore(
        "washing",
        Term("Urge to wash (ablutomania)", "Besoin de se laver (ablutomanie)"),
        Term(
            "You stop at every tap, because what you touched that night has not come off.",
            "Vous faites halte à chaque robinet : ce que vous avez touché cette nuit-là ne part pas.",
        ),
    ),
    Lore(
        "cleaning",
        Term("Urge to wipe away traces", "Besoin d’effacer les traces"),
        Term(
            "You wipe off every stain and footprint, before the police have seen it if need be.",
            "Taches, empreintes, vous essuyez tout, sans même attendre la police.",
        ),
    ),
    Lore(
        "symmetry",
        Term("Urge to set things straight", "Besoin de tout aligner"),
        Term(
            "You square up chairs and pictures, since a crooked line is a way in.",
            "Vous redressez cadres et chaises : c’est par ce qui est de travers que ça entre.",
        ),
    ),
    Lore(
        "counting",
        Term("Urge to count", "Besoin de compter"),
        Term(
            "You count steps, windows and companions, and start again if there is one too many.",
            "Marches, fenêtres, compagnons : vous recomptez tant qu’il y en a un de trop.",
        ),
    ),
    Lore(
        "measuring",
        Term("Urge to measure", "Besoin de tout mesurer"),
        Term(
            "You pace out every house, to make sure it is no larger inside than out.",
            "Vous arpentez chaque maison pour vérifier qu’elle n’est pas plus grande dedans.",
        ),
    ),
    Lore(
        "timekeeping",
        Term("Obsession with the time", "Obsession de l’heure"),
        Term(
            "You wear three watches and call out the time, so that no minute goes missing.",
            "Vous portez trois montres et annoncez l’heure, pour qu’aucune minute ne disparaisse.",
        ),
    ),
    Lore(
        "maps",
        Term("Obsession with maps", "Obsession des cartes et des plans"),
        Term(
            "You join the dots on every map, and the figure is almost complete.",
            "Vous reliez des points sur tous les plans, et la figure est presque achevée.",
        ),
    ),
    Lore(
        "ciphers",
        Term("Obsession with codes", "Obsession des messages codés"),
        Term(
            "You find a cipher in any menu or timetable, and will not move until it is cracked.",
            "Menu ou indicateur des chemins de fer, tout cache un code qu’il vous faut percer.",
        ),
    ),
    Lore(
        "clippings",
        Term("Obsession with newspapers", "Manie des coupures de presse"),
        Term(
            "You take scissors to every paper: the small items all tell the same story.",
            "Vous découpez tous les journaux : les faits divers racontent une seule et même histoire.",
        ),
    ),
    Lore(
        "plots",
        Term("Obsession with plots", "Obsession des complots"),
        Term(
            "You explain to all who will listen how the milkman fits into it.",
            "Vous expliquez à qui veut l’entendre le rôle que joue le laitier dans tout cela.",
        ),
    ),
    Lore(
        "books",
        Term("Hunger for books (bibliomania)", "Passion des livres (bibliomanie)"),
        Term(
            "You would go back into a burning house for a volume you have not read.",
            "Vous retourneriez dans une maison en flammes pour un volume qui vous manque.",
        ),
    ),
    Lore(
        "note_taking",
        Term("Urge to write it all down", "Besoin de tout noter"),
        Term(
            "You take notes even while fleeing: what is not written down can be changed.",
            "Vous prenez des notes jusque dans la fuite : ce qui n’est pas écrit, on peut le changer.",
        ),
    ),
    Lore(
        "warnings",
        Term("Urge to send warnings", "Besoin de donner l’alerte"),
        Term(
            "You wire warnings to the mayor, the bishop and the Navy from every post office.",
            "À chaque bureau de poste, vous alertez par dépêche le préfet, l’évêque et la Marine.",
        ),
    ),
    Lore(
        "genealogy",
        Term("Obsession with ancestors", "Obsession des ancêtres"),
        Term(
            "You comb registers and family portraits for the one who started it all.",
            "Vous épluchez registres et portraits de famille : tout a commencé par l’un d’eux.",
        ),
    ),
    Lore(
        "drawing",
        Term("Urge to draw the sign", "Besoin de tracer le signe"),
        Term(
            "Your hand draws the same sign on tablecloths, margins and misted glass.",
            "Nappes, marges, vitres embuées : votre main trace partout le même signe.",
        ),
    ),
    Lore(
        "sculpting",
        Term("Urge to sculpt", "Besoin de modeler"),
        Term(
            "Wax, clay or soap, it all takes the same crouching shape in your fingers.",
            "Cire, glaise ou savon, tout prend sous vos doigts la même forme accroupie.",
        ),
    ),
    Lore(
        "humming",
        Term("Urge to hum", "Besoin de fredonner"),
        Term(
            "You hum a tune that nobody taught you, loudest when you ought to be hiding.",
            "Vous fredonnez un air venu de nulle part, surtout quand il faudrait se taire.",
        ),
    ),
    Lore(
        "dancing",
        Term("Urge to dance", "Besoin de danser"),
        Term(
            "Your feet answer any rhythm, be it a jazz band or drums in the hills.",
            "Jazz-band ou tambours dans les collines, vos pieds répondent au premier appel.",
        ),
    ),
    Lore(
        "laughing",
        Term("Urge to laugh", "Besoin de rire"),
        Term(
            "The worse things get, the harder you laugh, for you have finally seen the joke.",
            "Plus c’est atroce, plus vous riez : vous avez enfin compris la plaisanterie.",
        ),
    ),
    Lore(
        "whispering",
        Term("Urge to whisper", "Manie du chuchotement"),
        Term(
            "You whisper and hush everyone else, so as not to wake it.",
            "Vous chuchotez et faites taire tout le monde : il ne faut pas le réveiller.",
        ),
    ),
    Lore(
        "naming",
        Term("Urge to say the names", "Besoin de prononcer les noms"),
        Term(
            "Any name that must not be spoken, you have to try aloud, just once.",
            "Dès qu’un nom ne doit pas être prononcé, il faut que vous l’essayiez à voix haute.",
        ),
    ),
    Lore(
        "lying",
        Term("Urge to lie (pseudomania)", "Besoin de mentir (pseudomanie)"),
        Term(
            "You lie even about the weather, since the truth would help them find you.",
            "Vous mentez même sur le temps qu’il fait : la vérité les mettrait sur votre piste.",
        ),
    ),
    Lore(
        "confessing",
        Term("Urge to confess", "Besoin d’avouer"),
        Term(
            "You tell porters and policemen all you have done, and with whom.",
            "Au concierge comme au gendarme, vous avouez tout, sans oublier vos complices.",
        ),
    ),
    Lore(
        "questions",
        Term("Urge to question", "Besoin d’interroger"),
        Term(
            "You quiz your friends on old memories, to check that it is still them.",
            "Vous interrogez vos amis sur leurs souvenirs, pour vérifier que ce sont bien eux.",
        ),
    ),
    Lore(
        "explaining",
        Term("Urge to explain it away", "Besoin de tout expliquer"),
        Term(
            "You blame marsh gas for everything, and walk right up to prove it.",
            "Pour vous, tout n’est que gaz des marais, et vous approchez pour le démontrer.",
        ),
    ),
    Lore(
        "commanding",
        Term("Urge to give orders", "Besoin de commander"),
        Term(
            "You post sentries and call the roll, even on a visit to the tea room.",
            "Vous postez des sentinelles et faites l’appel, même au salon de thé.",
        ),
    ),
    Lore(
        "destiny",
        Term("Obsession with destiny", "Obsession du destin"),
        Term(
            "You announce your name at every threshold, for your coming was foretold.",
            "Vous vous annoncez sur chaque seuil : votre venue était écrite.",
        ),
    ),
    Lore(
        "disguises",
        Term("Urge to go in disguise", "Manie du déguisement"),
        Term(
            "You change your name and hat daily, to keep one face ahead of them.",
            "Chaque jour, vous changez de nom et de chapeau pour garder un visage d’avance.",
        ),
    ),
    Lore(
        "eavesdropping",
        Term("Urge to eavesdrop", "Besoin d’écouter aux portes"),
        Term(
            "You put your ear to every door, and the empty rooms have most to say.",
            "Vous collez l’oreille à chaque porte : les pièces vides sont les plus bavardes.",
        ),
    ),
    Lore(
        "following",
        Term("Urge to follow strangers", "Manie de la filature"),
        Term(
            "You pick a passer-by whose walk is wrong, and must see where it leads.",
            "Qu’un passant ait une drôle de démarche, et vous lâchez tout pour le filer.",
        ),
    ),
    Lore(
        "keeping_watch",
        Term("Urge to keep watch", "Besoin de faire le guet"),
        Term(
            "You take up a post behind the curtain and log every car that slows.",
            "Vous prenez le quart derrière le rideau et relevez chaque auto qui ralentit.",
        ),
    ),
    Lore(
        "weapons",
        Term("Obsession with weapons", "Obsession des armes"),
        Term(
            "You size up every object as a weapon, and never sit down without one in reach.",
            "Vous ne vous asseyez jamais sans une arme à portée de main, fût-ce un tisonnier.",
        ),
    ),
    Lore(
        "setting_fires",
        Term("Urge to burn things (pyromania)", "Besoin de mettre le feu (pyromanie)"),
        Term(
            "You finger your lighter, knowing that only ashes never come back.",
            "Vous jouez avec votre briquet : il n’y a que les cendres qui ne reviennent pas.",
        ),
    ),
    Lore(
        "lamps",
        Term("Urge to light every lamp", "Besoin de tout éclairer"),
        Term(
            "You light every lamp and candle you find, even in the middle of a burglary.",
            "Vous allumez lampes et bougies jusqu’à la dernière, même en plein cambriolage.",
        ),
    ),
    Lore(
        "dismantling",
        Term("Urge to take things apart", "Besoin de tout démonter"),
        Term(
            "You open up clocks and engines to see what really makes them move.",
            "Vous désossez pendules et moteurs pour voir ce qui les fait vraiment bouger.",
        ),
    ),
    Lore(
        "wireless",
        Term("Obsession with the wireless", "Obsession de la TSF"),
        Term(
            "You spend your nights between two stations, where the voice is getting clearer.",
            "Vous passez vos nuits entre deux stations, là où la voix se fait plus nette.",
        ),
    ),
    Lore(
        "praying",
        Term("Urge to pray", "Besoin de prier"),
        Term(
            "You kneel at every altar, without asking whose it is.",
            "Vous vous agenouillez devant chaque autel, sans demander à qui il est dédié.",
        ),
    ),
    Lore(
        "charms",
        Term("Obsession with charms", "Manie des porte-bonheur"),
        Term(
            "You jingle with medals and amulets, and there is always one that you lack.",
            "Vous tintez de médailles et d’amulettes, et il vous en manque toujours une.",
        ),
    ),
    Lore(
        "salt",
        Term("Urge to ward thresholds", "Besoin de protéger les seuils"),
        Term(
            "You pour salt across each doorway, and watch who hesitates to step over.",
            "Vous versez du sel sur chaque seuil et regardez qui hésite à le franchir.",
        ),
    ),
    Lore(
        "knots",
        Term("Urge to tie knots", "Besoin de faire des nœuds"),
        Term(
            "You knot every cord within reach, because the world is coming undone.",
            "Vous nouez tout ce qui vous tombe sous la main, car le monde s’effiloche.",
        ),
    ),
    Lore(
        "omens",
        Term("Obsession with omens", "Obsession des présages"),
        Term(
            "You decide nothing until the cards, the tea leaves or the crows have spoken.",
            "Vous ne décidez rien sans l’avis du tarot, du marc de café ou des corbeaux.",
        ),
    ),
    Lore(
        "seances",
        Term("Urge to call on the dead", "Manie des tables tournantes"),
        Term(
            "You cannot see a round table without asking whether anyone is there.",
            "Vous ne pouvez voir un guéridon sans demander si un esprit est là.",
        ),
    ),
    Lore(
        "funerals",
        Term("Fascination with funerals", "Fascination des enterrements"),
        Term(
            "You follow any hearse, and stay to make sure that the lid holds.",
            "Vous suivez tous les corbillards et restez voir si le couvercle tient bon.",
        ),
    ),
    Lore(
        "stargazing",
        Term("Obsession with the night sky", "Obsession du ciel nocturne"),
        Term(
            "You go out each night to check the stars, which are very nearly in place.",
            "Vous sortez chaque nuit vérifier les étoiles : elles sont presque en place.",
        ),
    ),
    Lore(
        "sea",
        Term("Longing for the sea", "Appel du large"),
        Term(
            "You know the tide hundreds of miles inland, and every walk bends toward the shore.",
            "À cent lieues des côtes, vous sentez la marée, et tous vos chemins mènent au rivage.",
        ),
    ),
    Lore(
        "wandering",
        Term("Urge to move on", "Besoin de lever le camp"),
        Term(
            "You never unpack: two nights in one bed and it would catch up with you.",
            "Vous ne défaites plus vos valises : deux nuits au même endroit, et ça vous rattrape.",
        ),
    ),
    Lore(
        "climbing",
        Term("Urge to seek high ground", "Besoin de prendre de la hauteur"),
        Term(
            "You make for the attic or the belfry, to be ready when the waters come.",
            "Grenier ou clocher, il vous faut le point le plus haut, pour le jour où l’eau montera.",
        ),
    ),
    Lore(
        "gambling",
        Term("Urge to wager", "Démon du jeu"),
        Term(
            "You bet on anything, to find out whether luck still knows you.",
            "Vous pariez sur tout, pour savoir si la chance se souvient encore de vous.",
        ),
    ),
    Lore(
        "spending",
        Term("Urge to spend", "Besoin de flamber"),
        Term(
            "You order champagne for the house, since the world will end before the bill comes.",
            "Champagne pour tout le monde : vous savez que la fin viendra avant l’addition.",
        ),
    ),
    Lore(
        "offerings",
        Term("Urge to leave offerings", "Besoin de faire des offrandes"),
        Term(
            "You leave a coin or a glove at each dark opening, to be allowed to pass.",
            "Devant chaque trou d’ombre, vous laissez un sou ou un gant pour payer le passage.",
        ),
    ),
    Lore(
        "gold",
        Term("Lust for gold", "Fièvre de l’or"),
        Term(
            "You must hold any gold you see, above all when it is cold and oddly worked.",
            "Il faut que vous touchiez l’or, surtout quand il est froid et bizarrement ouvragé.",
        ),
    ),
    Lore(
        "dreams",
        Term("Obsession with dreams", "Obsession des rêves"),
        Term(
            "You ask everyone what they dreamt, in search of those who saw the same city.",
            "Vous demandez à chacun ses rêves, en quête de ceux qui ont vu la même cité.",
        ),
    ),
)
