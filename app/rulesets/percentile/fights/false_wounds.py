"""Wounds that only their victim can see."""

from collections.abc import Collection
from typing import Self, TypeVar

from app.engine.play import Play
from app.features.delusions.harm import Harm, OnlyImagined, shed, softened, worn_by
from app.rulesets.percentile.sheets.body import Body, Wound
from app.rulesets.percentile.sheets.sheet import Sheet

B = TypeVar("B", bound=Body)


class FalseWound(Wound):
    delusion: str
    # Its position among all their wounds, true and false.
    place: int = 0


class FalseWounds(Harm[Sheet], tag="percentile.false_wounds"):
    wounds: tuple[FalseWound, ...] = ()

    def on(self, sheet: Sheet) -> Sheet:
        wounds = list(sheet.wounds)
        for wound in self.wounds:
            wounds.insert(wound.place, wound)
        return sheet.but(hit_points=sheet.hit_points - sum(each.left for each in self.wounds), wounds=tuple(wounds))

    def as_seen_on(self, sheet: Sheet) -> Sheet:
        seen = self.on(sheet)
        return seen.but(wounds=tuple(Wound(**w.model_dump(include=set(Wound.model_fields))) for w in seen.wounds))

    def off(self, sheet: Sheet) -> tuple[Sheet, Self]:
        false = tuple(each.but(place=n) for n, each in enumerate(sheet.wounds) if isinstance(each, FalseWound))
        true = tuple(each for each in sheet.wounds if not isinstance(each, FalseWound))
        return sheet.but(hit_points=true_hit_points(sheet), wounds=true).in_range(), self.but(wounds=false)

    def of_only(self, delusions: Collection[str]) -> Self | None:
        wounds: list[FalseWound] = []
        for earlier, wound in enumerate(self.wounds):
            if wound.delusion in delusions:
                wounds.append(wound.but(place=wound.place - earlier + len(wounds)))
        return self.but(wounds=tuple(wounds)) if wounds else None

    def can_be_kept_up(self, sheet: Sheet) -> bool:
        return self.on(sheet).hit_points > sheet.faints_at


def true_hit_points(who: Body) -> int:
    return who.hit_points + sum(each.left for each in who.wounds if isinstance(each, FalseWound))


def braced(play: Play, who: B, lost: int, bearable: int) -> tuple[B, int]:
    """The victim and their loss. Past `bearable`, a false blow is softened, and a true one clears false wounds."""
    if lost <= max(0, bearable):
        return who, lost
    if play.imagines(who):
        return who, softened(play, who, bearable)
    return rid_of_false_wounds(play, who), lost


def rid_of_false_wounds(play: Play, who: B) -> B:
    if true_hit_points(who) == who.hit_points:
        return who
    shed(play, play.put(who).id)
    return play.get(type(who), who.id)


def wounded(play: Play, who: B, wound: Wound) -> B:
    if not (figment := play.imagines(who)):
        return who.wounded(wound)
    worn_by(play, FalseWounds, who.id)
    play.tell(who, OnlyImagined())
    return who.wounded(FalseWound(delusion=figment.illusion, **wound.model_dump()))
