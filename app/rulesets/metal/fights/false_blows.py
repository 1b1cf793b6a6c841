"""Effort and Fatigue that only their victim believes they have lost."""

from collections.abc import Collection
from typing import Self

from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.features.delusions.harm import Harm, OnlyImagined, worn_by
from app.rulesets.metal.sheets.sheet import Sheet


class FalseBlow(Frozen):
    delusion: str
    effort: int
    fatigue: int


class FalseBlows(Harm[Sheet], tag="metal.false_blows"):
    blows: tuple[FalseBlow, ...] = ()

    def on(self, sheet: Sheet) -> Sheet:
        return self._moving(sheet, 1)

    def off(self, sheet: Sheet) -> tuple[Sheet, Self]:
        left = self.within(sheet.fatigue.boxes)
        return left._moving(sheet, -1), left

    def _moving(self, sheet: Sheet, way: int) -> Sheet:
        effort, fatigue = sum(each.effort for each in self.blows), sum(each.fatigue for each in self.blows)
        return sheet.adjusted("effort", -way * effort).adjusted("fatigue", way * fatigue)

    def within(self, boxes: int) -> Self:
        """Rest clears the true boxes first."""
        blows = []
        for blow in self.blows:
            blows.append(blow.but(fatigue=min(blow.fatigue, boxes)))
            boxes -= blows[-1].fatigue
        return self.but(blows=tuple(blows))

    def of_only(self, delusions: Collection[str]) -> Self | None:
        blows = tuple(each for each in self.blows if each.delusion in delusions and (each.effort or each.fatigue))
        return self.but(blows=blows) if blows else None

    def can_be_kept_up(self, sheet: Sheet) -> bool:
        return self.on(sheet).threshold == sheet.threshold and sum(each.effort for each in self.blows) <= sheet.effort


def book_if_imagined(play: Play, who: Sheet, effort: int, fatigue: int) -> None:
    if figment := play.imagines(who):
        harm, blow = (
            worn_by(play, FalseBlows, who.id),
            FalseBlow(delusion=figment.illusion, effort=effort, fatigue=fatigue),
        )
        play.put(harm.but(blows=(*harm.blows, blow)))
        play.tell(who, OnlyImagined())


def restore_effort(play: Play, sheet: Sheet) -> None:
    """All of it, less Fatigue. So false Fatigue goes on costing false effort."""
    play.put(sheet.but(effort=max(0, sheet.rules.scene_effort - sheet.fatigue.boxes)))
    for harm in play.table.owned(FalseBlows, sheet.id):
        left = harm.within(sheet.fatigue.boxes)
        play.put(left.but(blows=tuple(each.but(effort=each.fatigue) for each in left.blows)))
