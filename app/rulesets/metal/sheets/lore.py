"""The aspects and spells of the built-in books. Each is one thing, whichever book, name or language it came by."""

from app.words import Term, fold

ASPECTS = {
    "ghouls": Term("Ghouls", "Goules"),
    "necromancy": Term("Necromantic practices", "Pratiques nécromantiques"),
    "necrophilia": Term("Necrophiliac practices", "Pratiques nécrophiliques"),
    "morbid_cult": Term("Morbid cult", "Culte morbide"),
    "cannibalism": Term("Cannibalism", "Cannibalisme"),
    "chinese_societies": Term("Chinese secret societies", "Sociétés secrètes chinoises"),
    "undeath": Term("Undeath", "La Non-Mort"),
    "things_of_the_earth": Term("Things of the Earth", "Choses de la Terre"),
    "yellow_king_cult": Term("Cult of the Yellow King", "Culte du Roi Jaune"),
    "forbidden_lore": Term("Forbidden lore", "Savoirs interdits"),
    "unnameable_god": Term("The Unnameable God", "Le Dieu innommable"),
    "carcosa": Term("Carcosa", "Carcosa"),
    "witch_cult": Term("Witch cult", "Culte des sorcières"),
    "arkham_history": Term("History of Arkham", "Histoire d’Arkham"),
    "cursed_genealogy": Term("Cursed genealogy", "Généalogie maudite"),
}

SPELLS = {
    "call_nyogtha": Term("Call/Dismiss Nyogtha", "Appeler/Congédier Nyogtha"),
    "call_shub_niggurath": Term("Call/Dismiss Shub-Niggurath", "Appeler/Congédier Shub-Niggurath"),
    "contact_ghoul": Term("Contact Ghoul", "Contacter une Goule"),
    "shrivelling": Term("Shrivelling", "Flétrissement"),
    "summon_byakhee": Term("Summon/Bind Byakhee", "Invoquer/Contrôler un Byakhee"),
    "summon_dark_young": Term("Summon/Bind Dark Young", "Invoquer/Contrôler un Sombre Rejeton"),
    "black_binding": Term("Black Binding", "Lien Noir"),
    "resurrection": Term("Resurrection", "Résurrection"),
    "voorish_sign": Term("Voorish Sign", "Signe de Voor"),
    "contact_nyarlathotep": Term("Contact Nyarlathotep", "Contacter Nyarlathotep"),
    "contact_hound": Term("Contact Hound of Tindalos", "Contacter un Chien de Tindalos"),
    "contact_chthonian": Term("Contact Chthonian", "Contacter un Chthonien"),
    "gate_to_kadath": Term("Gate to Kadath", "Portail vers Kadath"),
}

# What the Seven Books of Hsan call some of them.
HSAN_NAMES = {
    "summon_byakhee": Term("Draw Down a Spirit", "Attirer un Esprit"),
    "contact_chthonian": Term("Summon the Spirit of the Earth", "Convoquer l’Esprit de la Terre"),
    "gate_to_kadath": Term("Door of Kadath", "Porte de Kadath"),
    "resurrection": Term("Give Back Life", "Rendre la Vie"),
}

_ASPECT_KEYS = {fold(name): key for key, term in ASPECTS.items() for name in (key, term.en, term.fr)}


def aspect_key(name: str) -> str | None:
    return _ASPECT_KEYS.get(fold(name))


def aspect_identity(name: str) -> str:
    return aspect_key(name) or fold(name)


def aspect_title(name: str) -> Term | str:
    return ASPECTS[key] if (key := aspect_key(name)) else name
