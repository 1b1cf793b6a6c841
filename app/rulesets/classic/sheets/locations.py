"""Hit locations: where the D20 lands, what each part can take, and what its wounds do."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Literal

from app.words import Phrase, Term, _, term

Key = Literal["right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm", "head"]
Anatomy = Literal["leg", "abdomen", "chest", "arm", "head"]


@dataclass(frozen=True, slots=True)
class Location:
    name: Term
    anatomy: Anatomy
    last_face: int
    share: Fraction

    @property
    def is_limb(self) -> bool:
        return self.anatomy in ("leg", "arm")

    def points(self, hit_points: int) -> int:
        return ceil(hit_points * self.share)

    def effect(self, current: int, most: int) -> Phrase | None:
        if current <= 0:
            return _EMPTIED[self.anatomy]
        if current < most and self.anatomy == "leg":
            return _("moves only with help") if current == 1 else _("half movement")
        return _("skills using it are halved") if current < most and self.anatomy == "arm" else None


LOCATIONS: dict[Key, Location] = {
    "right_leg": Location(term("Right leg"), "leg", 3, Fraction(1, 3)),
    "left_leg": Location(term("Left leg"), "leg", 6, Fraction(1, 3)),
    "abdomen": Location(term("Abdomen"), "abdomen", 10, Fraction(1, 3)),
    "chest": Location(term("Chest"), "chest", 15, Fraction(4, 10)),
    "right_arm": Location(term("Right arm"), "arm", 17, Fraction(1, 4)),
    "left_arm": Location(term("Left arm"), "arm", 19, Fraction(1, 4)),
    "head": Location(term("Head"), "head", 20, Fraction(1, 3)),
}
_EMPTIED: dict[Anatomy, Phrase] = {
    "leg": _("useless, so they crawl and fight prone"),
    "abdomen": _("the legs fail"),
    "chest": _("cannot stand"),
    "arm": _("useless"),
    "head": _("unconscious"),
}
NAMES: dict[str | None, Term] = {key: location.name for key, location in LOCATIONS.items()}


def struck(face: int) -> Key:
    return next(key for key, location in LOCATIONS.items() if face <= location.last_face)
