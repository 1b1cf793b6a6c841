"""What kind of page a note is, from what it says of itself and from where it is kept."""

import re

from app.features.handouts.handouts import Style
from app.features.pages.front_matter import FrontMatter
from app.features.pages.names import name_key, words_of
from app.features.pages.pages import Kind
from app.features.people.numbers import stat_blocks


def _by_word(words: dict[Kind, str]) -> dict[str, Kind]:
    return {word: kind for kind, each in words.items() for word in each.split()}


# What one note calls itself.
_TYPES = _by_word(
    {
        "scene": "scene session seance encounter event evenement chapter chapitre",
        "person": "person personne npc pnj character personnage suspect witness temoin",
        "place": "place lieu location",
        "clue": "clue indice evidence",
        "handout": "handout aidedejeu document prop",
        "note": "note faction item objet creature monster monstre index",
    }
)
# What a folder or a heading calls many of them.
_GROUPS = _by_word(
    {
        "scene": "scenes sessions seances encounters rencontres events evenements investigation enquete chapters"
        " chapitres acts actes",
        "person": "people persons personnes npc npcs pnj pnjs characters personnages cast personae suspects witnesses"
        " temoins protagonistes",
        "place": "places lieux locations",
        "clue": "clues indices evidence",
        "handout": "handouts aidesdejeu documents props",
        "note": "notes factions items objets creatures monsters monstres bestiary bestiaire spells sorts tomes"
        " templates modeles appendix appendices annexes",
    }
)
_NUMBERED = re.compile(
    r"(scene|handout|aide de jeu|clue|indice|chapter|chapitre|act|acte) (?:n )?(?:\d+|[ivx]+|[a-h])\b"
)
_LABELLED = re.compile(r"([^:]{3,12}):")
_ABOUT = re.compile(
    "introduction|background|overview|summary|synopsis|credits|contents|timeline|appendix|licen[cs]e|keepers?"
    "|contexte|resume|chronologie|annexe|sommaire|gardien"
)
# Words that leave a group's name a group's name: `Minor NPCs` is one, and `Burnt documents` is not.
_QUALIFIER = re.compile(
    "the|all|key|main|major|minor|other|important|player|non|dramatis|list|of|and|s"
    "|le|la|les|l|des|de|du|et|liste|autres|principaux|secondaires|importants|cles|joueurs"
)
_INDEXES = frozenset({"index", "readme", "toc", "summary", "contents", "tableofcontents", "sommaire", "moc"})
_STYLES: dict[Style, str] = {
    "telegram": "telegram telegramme cable",
    "clipping": "clipping article newspaper gazette coupure",
    "picture": "picture photo",
    "letter": "letter lettre",
}
_SHORT_NAME = 3


def stated_kind(matter: FrontMatter) -> Kind | None:
    said = (value for name in ("type", "kind", "category", "tags") for value in matter.properties.get(name, ()))
    keys = (name_key(value.rpartition("/")[2]) for value in said)
    return next((kind for key in keys if (kind := _TYPES.get(key) or _GROUPS.get(key))), None)


def kind_of_group(name: str) -> Kind | None:
    """`NPCs`, `02 - Key locations`, `Appendix B: Handouts`."""
    words = [each for each in words_of(name.rpartition(":")[2]) if not each.isdigit()]
    candidates = ("".join(words), *(words[-1:] + words[:1] if len(words) <= _SHORT_NAME else ()))
    return next((_GROUPS[each] for each in candidates if each in _GROUPS), None)


def only_a_group(name: str) -> Kind | None:
    """Like `kind_of_group`, where the name says nothing else."""
    words = [each for each in words_of(name) if not each.isdigit() and not _QUALIFIER.fullmatch(each)]
    kinds = {_GROUPS.get(each) for each in words}
    if not words or None in kinds:
        return _GROUPS.get("".join(each for each in words_of(name) if not each.isdigit()).removeprefix("les"))
    return _GROUPS[words[0]]


def is_only_about(title: str) -> bool:
    """`Keeper's notes` or `Background`, which is a note among whatever it stands. An introduction may be played."""
    words = [each for each in words_of(title) if not _QUALIFIER.fullmatch(each)]
    is_about = all(_ABOUT.fullmatch(each) or each in ("note", "notes", "only", "information") for each in words)
    return is_about and words not in ([], ["introduction"], ["keeper"], ["gardien"], ["note"])


def is_index(folder: str, file: str) -> bool:
    is_folders_own = name_key(file) == name_key(folder.rpartition("/")[2]) and kind_of_group(file)
    return name_key(file) in _INDEXES or bool(is_folders_own)


def guessed_kind(folder: str, file: str, title: str, text: str, usual: Kind) -> Kind:
    if is_index(folder, file):
        return "note"
    if kind := kind_named(file) or kind_named(title):
        return kind
    if kind := kind_of_folder(folder):
        return kind
    if usual == "note" or any(map(_ABOUT.fullmatch, words_of(title)[:3])):
        blocks = stat_blocks(text) if usual == "note" else ()
        return "person" if len(blocks) == 1 and blocks[0].character.kind != "creature" else "note"
    return usual


def kind_named(name: str) -> Kind | None:
    """`Handout 2`, `Clue: the wet boots`."""
    if numbered := _NUMBERED.match(" ".join(words_of(name))):
        return _TYPES.get(name_key(numbered[1]), "scene")
    return _TYPES.get(name_key(labelled[1])) if (labelled := _LABELLED.match(name)) else None


def kind_of_folder(folder: str) -> Kind | None:
    kinds = (kind_of_group(name) or kind_named(name) for name in reversed(folder.split("/")))
    return next(filter(None, kinds), None)


def guessed_style(matter: FrontMatter, title: str) -> Style:
    words = [*words_of(matter.first("style")), *words_of(title)]
    return next((style for word in words for style, names in _STYLES.items() if word in names.split()), "letter")
