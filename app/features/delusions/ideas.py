"""Delusions for the keeper to say aloud or whisper, each with what is really there."""

from app.features.afflictions.lore import Idea
from app.words import Term

IDEAS: tuple[Idea, ...] = (
    Idea(
        "whisper",
        Term(
            "The lamps are failing one by one, from the far end toward you. The others go on talking.",
            "Les lampes s’éteignent une à une, depuis le fond, dans votre direction. Les autres parlent toujours.",
        ),
        Term("The light never changed.", "La lumière n’a pas varié."),
        afflictions=("dark", "shadows", "lamps", "electricity"),
    ),
    Idea(
        "whisper",
        Term(
            "In the glass, someone is standing right behind you. They put a finger to their lips.",
            "Dans le reflet, quelqu’un se tient juste derrière vous. Il pose un doigt sur ses lèvres.",
        ),
        Term("A coat on a hook.", "Un manteau à une patère."),
        afflictions=("mirrors", "windows", "being_watched", "keeping_watch"),
    ),
    Idea(
        "spoken",
        Term(
            "Black water is sliding in under the door. It smells of low tide, and it has reached your shoes.",
            "Une eau noire passe sous la porte. Elle sent la marée basse et vous lèche déjà les souliers.",
        ),
        Term("The floor is dry.", "Le sol est sec."),
        afflictions=("deep_water", "fish", "sea", "climbing"),
    ),
    Idea(
        "whisper",
        Term(
            "When you came in, the rug did not touch the walls. Now it is rucking up against them.",
            "À votre arrivée, le tapis ne touchait pas les murs. À présent, il plisse contre les plinthes.",
        ),
        Term("A badly laid rug.", "Un tapis mal posé."),
        afflictions=("tight_spaces", "corners", "measuring", "symmetry"),
    ),
    Idea(
        "whisper",
        Term(
            "Your host will not touch the salt. You smell sulphur, and every other step is a hoofbeat.",
            "Votre hôte évite de toucher au sel. Il sent le soufre, et un pas sur deux claque comme un sabot.",
        ),
        Term("A struck match and a hobnailed heel.", "Une allumette et un talon ferré."),
        afflictions=("demons", "churches", "praying", "salt", "charms"),
    ),
    Idea(
        "spoken",
        Term(
            "The wallpaper beside you bulges and ripples. Along the seam, little legs are feeling for a way out.",
            "Près de vous, le papier peint cloque et ondule. Au raccord, de petites pattes cherchent la sortie.",
        ),
        Term("Damp paper in a draught.", "Du papier décollé par l’humidité."),
        afflictions=("cockroaches", "rats", "spiders", "moths", "knocking"),
    ),
    Idea(
        "whisper",
        Term(
            "A grey down is growing on the hand you just shook. There is some on your own palm now.",
            "Un duvet gris couvre la main que vous venez de serrer. Vous en avez maintenant dans la paume.",
        ),
        Term("A little dust.", "Un peu de poussière."),
        afflictions=("washing", "contagion", "mould", "cleaning"),
    ),
    Idea(
        "whisper",
        Term(
            "A small gold key lies within reach, with your name on its tag. Nobody is looking.",
            "Une petite clé d’or traîne à portée de main, votre nom sur l’étiquette. Personne ne regarde.",
        ),
        Term("Somebody else’s brass key.", "La clé en laiton d’un autre."),
        afflictions=("stealing", "keys", "gold", "hoarding", "hiding"),
    ),
    Idea(
        "whisper",
        Term(
            "The man with the notebook is writing down your words, each one just before you say it.",
            "L’homme au calepin note chacune de vos paroles, juste avant que vous la prononciez.",
        ),
        Term("He is doing his accounts.", "Il fait ses comptes."),
        afflictions=("lying", "confessing", "disguises", "plots"),
    ),
    Idea(
        "spoken",
        Term(
            "At your feet, long pale worms are coming out of the ground and lining up to spell DIG.",
            "À vos pieds, de longs vers pâles sortent de terre et se rangent en lettres : CREUSE.",
        ),
        Term("A few bare roots.", "Quelques racines à nu."),
        afflictions=("worms", "digging", "specimens", "underground", "snakes"),
    ),
    Idea(
        "spoken",
        Term(
            "You hear nails scraping inside the long box. Then, very faintly, someone asks for air.",
            "Vous entendez des ongles gratter dans la longue caisse. Puis, tout bas, quelqu’un réclame de l’air.",
        ),
        Term("Wood creaking as it dries.", "Le bois qui travaille."),
        afflictions=("burial", "graveyards", "corpses", "bones", "funerals", "opening"),
    ),
    Idea(
        "spoken",
        Term(
            "A telephone rings nearby. Through the crackle, your own voice begs you to run.",
            "Un téléphone sonne tout près. Dans la friture, votre propre voix vous supplie de fuir.",
        ),
        Term("Nothing rang.", "Rien n’a sonné."),
        afflictions=("telephones", "wireless", "ghosts", "seances", "warnings"),
    ),
    Idea(
        "whisper",
        Term(
            "That lifeless face was turned to the door when you came in. Now it is turned to you.",
            "Ce visage inerte regardait la porte à votre arrivée. Maintenant, c’est vous qu’il regarde.",
        ),
        Term("It has always faced that way.", "Il n’a jamais bougé."),
        afflictions=("dolls", "statues", "portraits", "masks", "sculpting"),
    ),
    Idea(
        "spoken",
        Term(
            "Smoke is curling under the door you closed, and you can feel the heat of the handle from here.",
            "De la fumée filtre sous la porte que vous aviez fermée, et vous sentez d’ici la chaleur de la poignée.",
        ),
        Term("Dust in a ray of light.", "De la poussière dans un rai de jour."),
        afflictions=("fire", "setting_fires", "closed_doors", "locks"),
    ),
    Idea(
        "whisper",
        Term(
            "Overhead, the stars go out and come back in turn. Something vast is circling above you.",
            "Là-haut, les étoiles s’éteignent puis se rallument. Quelque chose d’immense tournoie au-dessus de vous.",
        ),
        Term("Passing clouds.", "Des nuages qui passent."),
        afflictions=("stars", "moon", "open_spaces", "stargazing", "omens"),
    ),
    Idea(
        "whisper",
        Term(
            "You count your party, then count again. There is one too many, yet you know every face.",
            "Vous comptez votre groupe, puis recomptez. Il y a une personne de trop, et vous les connaissez toutes.",
        ),
        Term("A simple miscount.", "Une simple erreur de compte."),
        afflictions=("counting", "crowds", "questions", "commanding"),
    ),
    Idea(
        "whisper",
        Term(
            "Read downward, the first letters of each line spell your name, and then tomorrow’s date.",
            "De haut en bas, les initiales des lignes forment votre nom, puis la date de demain.",
        ),
        Term("The letters spell nothing.", "Ces lettres ne forment aucun mot."),
        afflictions=("old_books", "destiny", "books", "ciphers", "clippings", "note_taking"),
    ),
    Idea(
        "spoken",
        Term(
            "Something on four feet is keeping pace behind you. When you stop, it stands up on two.",
            "Quelque chose vous suit à quatre pattes. Quand vous vous arrêtez, cela se dresse sur deux.",
        ),
        Term("The echo of your steps.", "L’écho de vos pas."),
        afflictions=("being_followed", "fog", "forests", "dogs", "wandering"),
    ),
    Idea(
        "spoken",
        Term(
            "The steps sag under you. One by one, the screws of the handrail are working out of the wall.",
            "Les marches ploient sous vous. Une à une, les vis de la rampe sortent du mur.",
        ),
        Term("The staircase is sound.", "L’escalier est solide."),
        afflictions=("heights", "stairs", "dismantling"),
    ),
    Idea(
        "whisper",
        Term(
            "You only blinked, but your watch has gained an hour and everyone has changed places.",
            "Le temps d’un battement de cils, votre montre a pris une heure et tout le monde a changé de place.",
        ),
        Term("Only a second went by.", "Il ne s’est écoulé qu’une seconde."),
        afflictions=("clocks", "timekeeping", "forgetting", "sleep", "dreams"),
    ),
    Idea(
        "whisper",
        Term(
            "Far off, a flute takes up the tune in your head. When you lose the thread, it carries on, closer.",
            "Au loin, une flûte reprend l’air que vous avez en tête. Vous perdez le fil ; elle continue, plus près.",
        ),
        Term("Wind in a gutter.", "Le vent dans une gouttière."),
        afflictions=("flutes", "wind", "bells", "humming", "dancing"),
    ),
    Idea(
        "spoken",
        Term(
            "From the drain, a wet voice asks you for a gift. Something thin and boneless reaches up for it.",
            "Du fond de la bonde, une voix mouillée vous réclame un cadeau. Une chose molle monte le chercher.",
        ),
        Term("A gurgling pipe and a bit of string.", "Un glouglou et un bout de ficelle."),
        afflictions=("wells", "tentacles", "offerings", "whispering", "eavesdropping"),
    ),
    Idea(
        "whisper",
        Term(
            "Every animal in the street has fallen silent and turned to face you. There is not a person in sight.",
            "Toutes les bêtes de la rue se sont tues et vous font face. Il n’y a plus un passant.",
        ),
        Term("An ordinary, busy street.", "Une rue animée, comme toujours."),
        afflictions=("birds", "cats", "horses", "silence", "solitude"),
    ),
    Idea(
        "whisper",
        Term(
            "A passer-by murmurs what you hold truest, then adds that they put it in your head: “{entry}”",
            "Un passant vous souffle votre credo, puis ajoute que ce sont eux qui vous l’ont dicté : « {entry} »",
        ),
        Term("He asked you the time.", "Il vous demandait l’heure."),
        heading="beliefs",
    ),
    Idea(
        "spoken",
        Term(
            "Your creed is chalked on the wall, struck through and signed by you: “{entry}”",
            "Sur le mur, votre credo, écrit à la craie, rayé et signé de votre main : « {entry} »",
        ),
        Term("An old advertisement.", "Une vieille réclame."),
        heading="beliefs",
    ),
    Idea(
        "whisper",
        Term(
            "Behind the wall, someone is calling you for help. You know the voice, and think at once: “{entry}”",
            "Derrière le mur, on vous appelle à l’aide. À cette voix, vous n’avez qu’une pensée : « {entry} »",
        ),
        Term("Water in the pipes.", "L’eau dans les tuyaux."),
        heading="people",
    ),
    Idea(
        "spoken",
        Term(
            "A car pulls away, a face pressed to its rear window. You would know it anywhere: “{entry}”",
            "Une auto démarre, un visage plaqué à la vitre arrière. Vous le reconnaîtriez entre mille : « {entry} »",
        ),
        Term("A stranger in a taxi.", "Un inconnu dans un taxi."),
        heading="people",
    ),
    Idea(
        "whisper",
        Term(
            "Through the half-open door you glimpse a place that cannot be here, and it is burning: “{entry}”",
            "Par la porte entrouverte, vous voyez brûler un lieu qui ne peut pas être ici : « {entry} »",
        ),
        Term("The next room, and a lamp.", "La pièce voisine, et une lampe."),
        heading="places",
    ),
    Idea(
        "spoken",
        Term(
            "You find a postcard of a place dear to you, marked “We are waiting here”. You know the view: “{entry}”",
            "Vous trouvez une carte postale : « Nous t’attendons ici. » La vue vous est familière : « {entry} »",
        ),
        Term("A blank postcard of a pier.", "Une vue de jetée, sans un mot."),
        heading="places",
    ),
    Idea(
        "whisper",
        Term(
            "What you treasure has been swapped for a copy, and a companion avoids your eye. It was this: “{entry}”",
            "Un compagnon fuit votre regard. On a remplacé par une copie votre bien le plus cher : « {entry} »",
        ),
        Term("Nobody has touched it.", "Personne n’y a touché."),
        heading="possessions",
    ),
    Idea(
        "whisper",
        Term(
            "A companion has begun to copy you, and gets better by the minute. This above all: “{entry}”",
            "Un de vos compagnons s’est mis à vous imiter, de mieux en mieux. Surtout sur ce point : « {entry} »",
        ),
        Term("Nobody is imitating you.", "Personne ne vous imite."),
        heading="traits",
    ),
    Idea(
        "whisper",
        Term(
            "The stranger facing you bears the very mark that you do, and strokes it with a smile: “{entry}”",
            "L’inconnu d’en face porte la même marque que vous, et la caresse en souriant : « {entry} »",
        ),
        Term("He bears no such mark.", "Il ne porte aucune marque."),
        heading="scars",
    ),
    Idea(
        "spoken",
        Term(
            "That smell is back, just behind the door. You have met it once, and it all returns: “{entry}”",
            "L’odeur est revenue, juste derrière la porte. Vous la connaissez, et tout remonte : « {entry} »",
        ),
        Term("A blocked drain.", "Un égout bouché."),
        heading="encounters",
    ),
    Idea(
        "whisper",
        Term(
            "The person talking to you has not taken a breath since the conversation began.",
            "La personne qui vous parle n’a pas repris son souffle depuis le début de la conversation.",
        ),
        Term("They breathe like anyone else.", "Elle respire comme tout le monde."),
    ),
    Idea(
        "whisper",
        Term(
            "One of your companions slips a note to the stranger. Both glance at you, then look away.",
            "Un de vos compagnons glisse un billet à l’inconnu. Tous deux vous regardent, puis détournent les yeux.",
        ),
        Term("A handshake, nothing more.", "Une simple poignée de main."),
    ),
    Idea(
        "spoken",
        Term(
            "You notice wet, bare footprints crossing the floor. They go into the wardrobe and do not come out.",
            "Vous remarquez des traces de pieds nus, encore humides. Elles entrent dans l’armoire et s’y arrêtent.",
        ),
        Term("Old stains on the boards.", "De vieilles taches sur le parquet."),
    ),
    Idea(
        "spoken",
        Term(
            "You hear someone downstairs give your name and ask which room. The stairs begin to creak.",
            "En bas, vous entendez quelqu’un donner votre nom et demander la chambre. L’escalier se met à craquer.",
        ),
        Term("A lodger coming home.", "Un pensionnaire qui rentre."),
    ),
    Idea(
        "whisper",
        Term(
            "You smell gas, stronger by the second. Beside you, someone is taking out a box of matches.",
            "Vous sentez une odeur de gaz, de plus en plus forte. À côté de vous, quelqu’un sort ses allumettes.",
        ),
        Term("There is no leak.", "Il n’y a aucune fuite."),
    ),
    Idea(
        "spoken",
        Term(
            "You hear a newsboy crying the late edition: a murder, and the police are after someone of your name.",
            "Vous entendez crier l’édition du soir : un meurtre, et le suspect en fuite porte votre nom.",
        ),
        Term("He is crying the racing results.", "On crie le résultat des courses."),
    ),
    Idea(
        "whisper",
        Term(
            "Something in your bag has just turned over. Through the side of it, you can feel its warmth.",
            "Quelque chose vient de se retourner dans votre sac. Vous en sentez la chaleur à travers la toile.",
        ),
        Term("Your things, settling.", "Vos affaires qui se tassent."),
    ),
    Idea(
        "spoken",
        Term(
            "You pass the same house for the third time. The woman at the window is now at the gate.",
            "Vous passez pour la troisième fois devant la même maison. La femme de la fenêtre est déjà au portail.",
        ),
        Term("Three houses much alike.", "Trois maisons qui se ressemblent."),
    ),
    Idea(
        "spoken",
        Term(
            "You see a hand withdraw under the bed, unhurried. It wears the same ring as your host.",
            "Vous voyez une main se retirer sous le lit, sans hâte. Elle porte la même bague que votre hôte.",
        ),
        Term("A dropped glove.", "Un gant tombé là."),
    ),
)
