"""The five books that every Métal campaign starts with."""

from collections.abc import Mapping, Sequence

from app.engine.play import Play
from app.engine.setup import Setup
from app.features.books.library import Tome, find_spell
from app.features.demo.ready_made import in_language
from app.rulesets.metal.books.library import AddCursedBook, CursedBook, MetalSpell
from app.rulesets.metal.sheets.lore import HSAN_NAMES, SPELLS
from app.words import Term

_ENGLISH = Term("English", "Anglais")

BOOKS: Mapping[str, Mapping[str, object]] = {
    "ghouls": {
        "title": Term("Cult of the Ghouls", "Culte des Goules"),
        "tongue": Term("French", "Français"),
        "cover": Term(
            "By François-Honoré Balfour, comte d’Erlette, about 1702. The Church banned it, and of its few copies "
            "none has been seen since about 1906.",
            "De François-Honoré Balfour, comte d’Erlette, vers 1702. L’Église l’a interdit, et aucun de ses rares "
            "exemplaires n’a été vu depuis 1906 environ.",
        ),
        "contents": Term(
            "An account of a brotherhood that raises the dead, and dines on them.",
            "La chronique d’une confrérie qui relève les morts, et qui s’en nourrit.",
        ),
        "complexity": "hard",
        "period_days": 7,
        "mythos": 10,
        "tension": 2,
        "aspects": ["ghouls", "necromancy", "necrophilia", "morbid_cult", "cannibalism"],
        "spells": [
            *("call_nyogtha", "call_shub_niggurath", "contact_ghoul", "shrivelling", "summon_byakhee"),
            *("summon_dark_young", "black_binding", "resurrection", "voorish_sign"),
        ],
    },
    "hsan": {
        "title": Term("Seven Cryptical Books of Hsan", "Sept Livres Cryptiques de Hsan"),
        "tongue": Term("Chinese", "Chinois"),
        "cover": Term(
            "Seven scrolls, ascribed to Hsan the Great, of about the 2nd century BC. An English translation is "
            "rumoured, as the Seven Cryptical Books of Earth.",
            "Sept rouleaux attribués à Hsan le Grand, vers le IIe siècle av. J.-C. On parle d’une traduction "
            "anglaise, les Seven Cryptical Books of Earth.",
        ),
        "contents": Term(
            "Each scroll takes up another matter of the Mythos, and each leads back to China.",
            "Chaque rouleau aborde un autre pan du Mythe, et chacun ramène à la Chine.",
        ),
        "complexity": "cryptic",
        "period_days": 14,
        "mythos": 8,
        "tension": 1,
        "aspects": ["chinese_societies", "undeath", "things_of_the_earth"],
        "spells": [
            *("summon_byakhee", "contact_nyarlathotep", "contact_hound", "contact_ghoul"),
            *("contact_chthonian", "gate_to_kadath", "resurrection"),
        ],
    },
    "king_in_yellow": {
        "title": Term("The King in Yellow", "Le Roi en Jaune"),
        "tongue": _ENGLISH,
        "cover": Term(
            "A slim black volume with a yellow sign on its cover. Nobody knows who translated it.",
            "Un mince volume noir, frappé d’un signe jaune. Nul ne sait qui l’a traduit.",
        ),
        "contents": Term(
            "A play. The authorities destroyed the French original, and one soon sees why.",
            "Une pièce de théâtre. Les autorités ont détruit l’original français, et l’on comprend vite pourquoi.",
        ),
        "complexity": "easy",
        "period_days": 1,
        "mythos": 2,
        "tension": 2,
        "sight": 3,
        "aspects": ["yellow_king_cult", "forbidden_lore", "unnameable_god", "carcosa"],
    },
    "prodigies": {
        "title": Term(
            "Thaumaturgical Prodigies in the New-England Canaan",
            "Prodiges Thaumaturgiques dans la Canaan de Nouvelle-Angleterre",
        ),
        "tongue": _ENGLISH,
        "cover": Term(
            "By the Reverend Ward Phillips of Arkham, 1788, reprinted in 1801. After a quarrel with Alijah Billington "
            "that he said he could not recall, and the end of his companion John Druven, he tried to burn every "
            "copy and left for Ohio.",
            "Du révérend Ward Phillips, d’Arkham, 1788, réédité en 1801. Après une querelle avec Alijah Billington "
            "dont il disait ne rien se rappeler, et la fin de son compagnon John Druven, il voulut en brûler tous les "
            "exemplaires et partit pour l’Ohio.",
        ),
        "contents": Term(
            "A catalogue of the colonies’ uncanny events, which lingers in Richard Billington’s wood.",
            "Un catalogue des faits étranges des colonies, qui s’attarde dans le bois de Richard Billington.",
        ),
        "complexity": "easy",
        "period_days": 1,
        "mythos": 2,
        "tension": 1,
        "aspects": ["witch_cult", "forbidden_lore", "arkham_history", "cursed_genealogy"],
    },
    "witch_cult": {
        "title": "The Witch-Cult in Western Europe",
        "tongue": _ENGLISH,
        "cover": Term(
            "Of the 1920s, by Dr Margaret Murray, an Egyptologist born in 1863, who took up the subject at "
            "Glastonbury about 1915. Scholars scorn it; occultists call her Miss Murray, and swear by it.",
            "Paru dans les années 1920. Du Dr Margaret Murray, égyptologue née en 1863, venue au sujet à Glastonbury "
            "vers 1915. Les savants le dédaignent ; les occultistes l’appellent Miss Murray, et ne jurent que par "
            "elle.",
        ),
        "contents": Term(
            "It argues that Europe’s witches kept a pagan fertility religion alive.",
            "Les sorcières d’Europe auraient maintenu en vie un culte païen de la fertilité.",
        ),
        "complexity": "easy",
        "period_days": 1,
        "mythos": 0,
        "occult": 3,
        "tension": 1,
        "aspects": ["witch_cult", "forbidden_lore", "cursed_genealogy"],
    },
}


def stock(play: Play) -> Sequence[Tome]:
    """Those that the library does not have yet."""
    language = play.table.the(Setup).language
    for key, name in SPELLS.items():
        if not find_spell(play.table, MetalSpell, key):
            aliases = tuple(word for term in (name, HSAN_NAMES.get(key, name)) for word in (term.en, term.fr))
            play.add(MetalSpell(key=key, name=name.said(language), aliases=aliases))
    ids = {spell.key: spell.id for spell in play.table.all(MetalSpell)}
    own_names = {"hsan": {ids[key]: name.said(language) for key, name in HSAN_NAMES.items() if key in ids}}
    added = []
    for key, fields in BOOKS.items():
        if key not in (each.key for each in play.table.all(Tome)):
            book = play.get(CursedBook, AddCursedBook.model_validate(in_language(fields, language)).apply(play).id)
            added.append(play.put(book.but(key=key, spell_names=own_names.get(key, {}))))
    return added
