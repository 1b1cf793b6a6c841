"""What stands for someone on a card or in a list: their portrait, or else a cameo."""

from functools import lru_cache
from typing import Literal, NamedTuple
from zlib import crc32

from app.engine.characters import Investigator
from app.engine.table import Table
from app.features.pictures.pictures import Picture
from app.words import Phrase, _

# These and the numbered parts are drawn in `static/cameos.svg`.
Head = Literal[
    "tousled", "curls", "cap", "brim", "beret", "fedora", "bowler", "parting", "beard", "bob", "bun", "cloche",
]  # fmt: skip
HEADS: dict[Head, Phrase] = {
    "tousled": _("Tousled hair"),
    "curls": _("Curls"),
    "cap": _("Flat cap"),
    "brim": _("Wide brim"),
    "beret": _("Beret"),
    "fedora": _("Fedora"),
    "bowler": _("Bowler and moustache"),
    "parting": _("Side parting"),
    "beard": _("Beard and spectacles"),
    "bob": _("Bobbed hair"),
    "bun": _("Hair in a bun"),
    "cloche": _("Cloche hat"),
}
# A name does not tell a man from a woman, so one who has not chosen gets a head that suits either.
_ANYBODYS = ("tousled", "curls", "cap", "brim", "beret")
_PROFILES, _COLLARS, _TINTS = 3, 3, 7


class Likeness(NamedTuple):
    portrait: str | None = None
    # With neither a portrait nor a head, it is a shadow.
    head: str = ""
    profile: int = 0
    collar: int = 0
    tint: int = 0


SHADOW = Likeness()


@lru_cache(maxsize=4096)
def cameo(name: str, head: str = "") -> Likeness:
    """The same name gives the same cameo, on every screen and in every campaign."""
    seed, tint = divmod(crc32(name.encode()), _TINTS)
    seed, profile = divmod(seed, _PROFILES)
    seed, collar = divmod(seed, _COLLARS)
    return Likeness(None, head if head in HEADS else _ANYBODYS[seed % len(_ANYBODYS)], profile, collar, tint)


def portrait_of(table: Table, sheet: Investigator) -> str | None:
    """An undo may bring back a portrait whose picture has since been thrown away."""
    picture = table.find(Picture, sheet.portrait)
    return picture.id if picture and picture.portrait else None


def likeness(table: Table, who: Investigator) -> Likeness:
    portrait = portrait_of(table, who) if who.portrait else None
    return Likeness(portrait) if portrait else cameo(who.name, who.cameo)
