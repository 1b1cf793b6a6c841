"""The fears that madness can leave behind."""

from app.features.afflictions.lore import Lore
from app.words import Term

PHOBIAS: tuple[Lore, ...] = (
    Lore(
        "dark",
        Term("Fear of the dark", "Peur du noir"),
        Term(
            "You always know how many matches you have left, and it is never enough.",
            "Vous savez toujours combien il vous reste d’allumettes : jamais assez.",
        ),
    ),
    Lore(
        "shadows",
        Term("Fear of shadows", "Peur des ombres"),
        Term(
            "You will not cross a room until every shadow in it has an owner.",
            "Pas question de traverser une pièce avant de savoir à qui appartient chaque ombre.",
        ),
    ),
    Lore(
        "mirrors",
        Term("Fear of mirrors", "Peur des miroirs"),
        Term(
            "You turn mirrors to the wall, ever since your reflection blinked first.",
            "Vous retournez les miroirs depuis que votre reflet a cligné des yeux avant vous.",
        ),
    ),
    Lore(
        "windows",
        Term("Fear of windows", "Peur des fenêtres"),
        Term(
            "You draw every curtain before dusk, so as not to see what leans on the glass.",
            "Vous tirez les rideaux avant le soir, pour ne pas voir ce qui se colle aux carreaux.",
        ),
    ),
    Lore(
        "closed_doors",
        Term("Fear of closed doors", "Peur des portes fermées"),
        Term(
            "You let someone else turn the handle: something is holding the other side.",
            "Vous laissez les autres tourner la poignée : quelque chose la tient de l’autre côté.",
        ),
    ),
    Lore(
        "stairs",
        Term("Fear of stairs", "Peur des escaliers"),
        Term(
            "You dread the staircase that has more steps going down than it had coming up.",
            "Vous redoutez l’escalier qui aura plus de marches à la descente qu’à la montée.",
        ),
    ),
    Lore(
        "corners",
        Term("Fear of corners", "Peur des angles"),
        Term(
            "You keep to the middle of the room, far from where the walls do not quite meet.",
            "Vous restez au milieu de la pièce, loin des coins où les murs joignent mal.",
        ),
    ),
    Lore(
        "tight_spaces",
        Term("Fear of tight spaces (claustrophobia)", "Peur des espaces clos (claustrophobie)"),
        Term(
            "In a lift or a closet, you feel the walls gain an inch with every breath.",
            "Ascenseur ou cagibi, vous sentez les murs gagner un pouce à chaque souffle.",
        ),
    ),
    Lore(
        "underground",
        Term("Fear of going underground", "Peur des souterrains"),
        Term(
            "You stop at the cellar steps: everything below ground belongs to something else.",
            "Vous n’allez pas plus loin que le seuil de la cave : dessous, on n’est plus chez nous.",
        ),
    ),
    Lore(
        "burial",
        Term("Fear of being buried alive", "Peur de se réveiller dans la tombe"),
        Term(
            "You carry a note begging the undertaker to wait five days.",
            "Vous gardez sur vous un billet qui supplie le fossoyeur d’attendre cinq jours.",
        ),
    ),
    Lore(
        "wells",
        Term("Fear of wells and drains", "Peur des puits et des égouts"),
        Term(
            "You give every well and grating a wide berth, in case it calls you by name.",
            "Vous contournez puits et bouches d’égout, de peur qu’on vous appelle d’en bas.",
        ),
    ),
    Lore(
        "deep_water",
        Term("Fear of deep water", "Peur des eaux profondes"),
        Term(
            "Wherever you cannot see the bottom, you feel something rising from it.",
            "Dès que vous ne voyez plus le fond, vous sentez quelque chose en remonter.",
        ),
    ),
    Lore(
        "fish",
        Term("Fear of fish", "Peur des poissons"),
        Term(
            "You cannot pass a fishmonger’s: all those eyes remind you of someone.",
            "Vous fuyez l’étal du poissonnier : tous ces yeux vous rappellent quelqu’un.",
        ),
    ),
    Lore(
        "tentacles",
        Term("Fear of tentacles", "Peur des tentacules"),
        Term(
            "A wet rope or a coiled hose is enough to have you up on a chair.",
            "Un cordage mouillé, un tuyau qui traîne, et vous voilà debout sur une chaise.",
        ),
    ),
    Lore(
        "fog",
        Term("Fear of fog", "Peur du brouillard"),
        Term(
            "You wait for the fog to lift, for it does not give back all it takes.",
            "Vous attendez que la brume se lève : elle ne rend pas tout ce qu’elle prend.",
        ),
    ),
    Lore(
        "storms",
        Term("Fear of storms", "Peur de l’orage"),
        Term(
            "You shut your eyes at the lightning, having once seen what it lit.",
            "Vous fermez les yeux à chaque éclair : l’un d’eux vous en a déjà trop montré.",
        ),
    ),
    Lore(
        "wind",
        Term("Fear of the wind", "Peur du vent"),
        Term(
            "You stuff the keyholes with rags, because the wind has started using words.",
            "Vous calfeutrez jusqu’aux serrures depuis que le vent s’est mis à articuler.",
        ),
    ),
    Lore(
        "cold",
        Term("Fear of the cold", "Peur du froid"),
        Term(
            "You keep your coat on in August: a chill means that something has come in.",
            "Vous gardez votre manteau en août : quand l’air fraîchit, c’est qu’une chose est entrée.",
        ),
    ),
    Lore(
        "fire",
        Term("Fear of fire", "Peur du feu"),
        Term(
            "You sit far from the hearth and watch each cigarette until it is out.",
            "Vous fuyez l’âtre et surveillez chaque cigarette jusqu’à la dernière braise.",
        ),
    ),
    Lore(
        "heights",
        Term("Fear of heights", "Peur du vide"),
        Term(
            "Above the first floor you hug the wall, and no railing looks sound.",
            "Passé le premier étage, vous rasez les murs et ne vous fiez à aucune rambarde.",
        ),
    ),
    Lore(
        "open_spaces",
        Term("Fear of open ground", "Peur des grands espaces"),
        Term(
            "You cross fields and squares at a run, like a mouse under a hawk.",
            "Vous traversez champs et places en courant, comme un mulot sous la buse.",
        ),
    ),
    Lore(
        "stars",
        Term("Fear of the stars", "Peur des étoiles"),
        Term(
            "On clear nights you pull your hat low, so that they will not know you.",
            "Par nuit claire, vous baissez votre chapeau pour qu’elles ne vous reconnaissent pas.",
        ),
    ),
    Lore(
        "moon",
        Term("Fear of the moon", "Peur de la lune"),
        Term(
            "You step around moonlight as you would around spilt acid.",
            "Vous évitez les flaques de lune comme si c’était du vitriol.",
        ),
    ),
    Lore(
        "forests",
        Term("Fear of the woods", "Peur des bois"),
        Term(
            "You take the long road, since the trees close ranks when your back is turned.",
            "Vous préférez le détour : les arbres serrent les rangs dès que vous tournez le dos.",
        ),
    ),
    Lore(
        "mould",
        Term("Fear of mould", "Peur des moisissures"),
        Term(
            "You hold your breath in damp houses, lest something take root in you.",
            "Dans les maisons humides, vous retenez votre souffle pour que rien ne germe en vous.",
        ),
    ),
    Lore(
        "contagion",
        Term("Fear of contagion", "Peur de la contagion"),
        Term(
            "You still wear your gauze mask from 1918, and you leave at the first cough.",
            "Vous portez encore votre masque de 1918 et sortez à la première quinte de toux.",
        ),
    ),
    Lore(
        "needles",
        Term("Fear of needles", "Peur des piqûres"),
        Term(
            "You refuse every injection: only the label says what is in the syringe.",
            "Vous refusez toute piqûre : qui vous dit que l’étiquette du flacon ne ment pas ?",
        ),
    ),
    Lore(
        "blood",
        Term("Fear of blood", "Peur du sang"),
        Term(
            "One red drop and your knees go, for you know what the smell attracts.",
            "Une goutte rouge et vos jambes se dérobent : vous savez ce que l’odeur attire.",
        ),
    ),
    Lore(
        "bones",
        Term("Fear of bones", "Peur des ossements"),
        Term(
            "You cannot stay near a skull, which always seems about to speak.",
            "Vous ne tenez pas en place près d’un crâne : il va parler d’un instant à l’autre.",
        ),
    ),
    Lore(
        "corpses",
        Term("Fear of corpses", "Peur des cadavres"),
        Term(
            "You never turn your back on the dead, whatever the doctor has signed.",
            "Vous ne tournez jamais le dos à un mort, quoi qu’ait signé le médecin.",
        ),
    ),
    Lore(
        "graveyards",
        Term("Fear of graveyards", "Peur des cimetières"),
        Term(
            "You halt at the cemetery gate: the ground beyond rings too hollow.",
            "Vous restez à la grille du cimetière : au-delà, le sol sonne trop creux.",
        ),
    ),
    Lore(
        "ghosts",
        Term("Fear of ghosts", "Peur des revenants"),
        Term(
            "You ask who has died in a house before you will take off your hat.",
            "Avant d’ôter votre chapeau, vous demandez qui est mort dans la maison.",
        ),
    ),
    Lore(
        "demons",
        Term("Fear of demons (demonophobia)", "Peur des démons (démonophobie)"),
        Term(
            "You sniff for sulphur in every room, and never say “come in” to a knock.",
            "Vous flairez partout le soufre et ne dites jamais « entrez » quand on frappe.",
        ),
    ),
    Lore(
        "churches",
        Term("Fear of places of worship", "Peur des lieux de culte"),
        Term(
            "You stay on the porch, now that you know what else can hear a prayer.",
            "Vous restez sur le parvis, maintenant que vous savez qui d’autre écoute les prières.",
        ),
    ),
    Lore(
        "old_books",
        Term("Fear of old books", "Peur des vieux livres"),
        Term(
            "You handle old volumes with tongs, and feel them reading you.",
            "Vous prenez les vieux volumes avec des pincettes : ce sont eux qui vous lisent.",
        ),
    ),
    Lore(
        "bells",
        Term("Fear of bells", "Peur des cloches"),
        Term(
            "At every peal you freeze until you are sure that nothing has answered.",
            "À chaque coup de cloche, vous vous figez, le temps d’entendre si quelque chose répond.",
        ),
    ),
    Lore(
        "flutes",
        Term("Fear of flutes and whistles", "Peur des flûtes et des sifflets"),
        Term(
            "A few thin notes, even from a kettle, send you looking for the way out.",
            "Trois notes aigres, fût-ce d’une bouilloire, et vous cherchez la sortie.",
        ),
    ),
    Lore(
        "silence",
        Term("Fear of silence", "Peur du silence"),
        Term(
            "You talk, tap and wind the gramophone, so as not to hear what lies beneath.",
            "Vous parlez, toussez, remontez le phonographe : tout plutôt que d’entendre le reste.",
        ),
    ),
    Lore(
        "clocks",
        Term("Fear of clocks", "Peur des horloges"),
        Term(
            "You stop every pendulum you find, for they are all counting down.",
            "Vous arrêtez tous les balanciers : vous savez bien qu’ils comptent à rebours.",
        ),
    ),
    Lore(
        "telephones",
        Term("Fear of the telephone", "Peur du téléphone"),
        Term(
            "You let it ring, because the operator will put anyone through, even the dead.",
            "Vous laissez sonner : la standardiste vous passerait n’importe qui, même un mort.",
        ),
    ),
    Lore(
        "electricity",
        Term("Fear of electricity", "Peur de l’électricité"),
        Term(
            "You touch no switch: something lives in the wires, and you can hear it hum.",
            "Vous ne touchez à aucun interrupteur : ça vit dans les fils, et ça bourdonne.",
        ),
    ),
    Lore(
        "trains",
        Term("Fear of trains", "Peur des trains"),
        Term(
            "You would rather walk, since nothing says a tunnel must come out in this world.",
            "Vous irez à pied : rien ne garantit qu’un tunnel ressorte dans le même monde.",
        ),
    ),
    Lore(
        "cameras",
        Term("Fear of photographs", "Peur des photographies"),
        Term(
            "You duck every lens, dreading what the plate would show beside you.",
            "Vous fuyez l’objectif, de peur de ce que la plaque révélerait à vos côtés.",
        ),
    ),
    Lore(
        "portraits",
        Term("Fear of portraits", "Peur des portraits"),
        Term(
            "You lower your voice near painted faces, which repeat everything.",
            "Vous baissez la voix devant les portraits : ils répètent tout.",
        ),
    ),
    Lore(
        "statues",
        Term("Fear of statues", "Peur des statues"),
        Term(
            "You leave a room backwards if there is a statue in it.",
            "S’il y a une statue dans la pièce, vous en sortez à reculons.",
        ),
    ),
    Lore(
        "dolls",
        Term("Fear of dolls and dummies", "Peur des poupées et des mannequins"),
        Term(
            "You cannot rest until every glass-eyed thing is locked in a trunk.",
            "Vous ne soufflez qu’une fois sous clé tout ce qui a des yeux de verre.",
        ),
    ),
    Lore(
        "masks",
        Term("Fear of masks", "Peur des masques"),
        Term(
            "You flee masked balls, in case someone is not wearing one after all.",
            "Vous fuyez les bals masqués : et si, à minuit, l’un des masques ne s’enlevait pas ?",
        ),
    ),
    Lore(
        "crowds",
        Term("Fear of crowds", "Peur de la foule"),
        Term(
            "In a crowd you wait for the moment when every head turns to you at once.",
            "Dans la foule, vous guettez l’instant où toutes les têtes se tourneront vers vous.",
        ),
    ),
    Lore(
        "solitude",
        Term("Fear of being alone", "Peur de la solitude"),
        Term(
            "You follow your friends from room to room: it only comes when nobody else is there.",
            "Vous suivez vos amis de pièce en pièce : la chose attend qu’il n’y ait plus de témoin.",
        ),
    ),
    Lore(
        "being_watched",
        Term("Fear of being watched", "Peur des regards"),
        Term(
            "You hang your hat over the keyhole and sit with your back to the wall.",
            "Vous masquez le trou de la serrure et ne vous asseyez que dos au mur.",
        ),
    ),
    Lore(
        "being_followed",
        Term("Fear of being followed", "Peur des pas derrière soi"),
        Term(
            "You change cabs twice, and stop short to catch the extra footstep.",
            "Vous changez deux fois de taxi et vous arrêtez net pour surprendre le pas de trop.",
        ),
    ),
    Lore(
        "sleep",
        Term("Fear of sleep", "Peur de s’endormir"),
        Term(
            "You put off bed until dawn, for the dream resumes where you left it.",
            "Vous veillez jusqu’à l’aube : le rêve reprend toujours là où vous l’aviez laissé.",
        ),
    ),
    Lore(
        "forgetting",
        Term("Fear of forgetting", "Peur d’oublier"),
        Term(
            "You recite your name and address, and panic whenever a word escapes you.",
            "Vous récitez vos nom et adresse, et le moindre mot qui vous échappe vous affole.",
        ),
    ),
    Lore(
        "cockroaches",
        Term("Fear of cockroaches (katsaridaphobia)", "Peur des cafards (katsaridaphobie)"),
        Term(
            "You shake out your shoes and sheets, and still hear them behind the wallpaper.",
            "Vous avez beau secouer draps et souliers, ça grouille encore sous le papier peint.",
        ),
    ),
    Lore(
        "rats",
        Term("Fear of rats", "Peur des rats"),
        Term(
            "One scratch in the wainscot and you can hear the thousand others behind it.",
            "Un grattement dans la plinthe, et vous entendez déjà les mille autres qui suivent.",
        ),
    ),
    Lore(
        "spiders",
        Term("Fear of spiders", "Peur des araignées"),
        Term(
            "A single thread across your face and you go not one step further.",
            "Un seul fil en travers du visage, et vous ne faites plus un pas.",
        ),
    ),
    Lore(
        "moths",
        Term("Fear of moths", "Peur des papillons de nuit"),
        Term(
            "You would sooner put out the lamp than feel those dusty wings on your lips.",
            "Vous soufflez la lampe plutôt que de sentir ces ailes poudreuses sur vos lèvres.",
        ),
    ),
    Lore(
        "snakes",
        Term("Fear of snakes", "Peur des serpents"),
        Term(
            "You prod the grass, the rug and the bedclothes with your cane.",
            "Vous sondez du bout de la canne les herbes, les tapis et jusqu’au fond du lit.",
        ),
    ),
    Lore(
        "birds",
        Term("Fear of birds", "Peur des oiseaux"),
        Term(
            "You watch them gather on the roofs, and you know whom they are waiting for.",
            "Vous les voyez s’assembler sur les toits, et vous savez qui ils attendent.",
        ),
    ),
    Lore(
        "cats",
        Term("Fear of cats", "Peur des chats"),
        Term(
            "You leave when a cat comes in: it always stares just over your shoulder.",
            "Un chat entre, vous sortez : il fixe toujours un point derrière votre épaule.",
        ),
    ),
    Lore(
        "dogs",
        Term("Fear of dogs", "Peur des chiens"),
        Term(
            "Any distant baying tells you that they have found your scent again.",
            "Au moindre aboiement lointain, vous savez qu’ils ont retrouvé votre piste.",
        ),
    ),
    Lore(
        "horses",
        Term("Fear of horses", "Peur des chevaux"),
        Term(
            "You cross the street at the sound of hooves, having heard how a horse can scream.",
            "Un bruit de sabots vous fait changer de rue : vous avez déjà entendu hurler un cheval.",
        ),
    ),
)
