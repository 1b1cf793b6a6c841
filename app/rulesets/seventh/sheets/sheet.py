"""A 7th-edition investigator, and a creature."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Self, cast

from pydantic import Field

from app.engine.characters import Track
from app.engine.clock import DAY, Minute
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.rules import Rules
from app.rulesets.percentile.fights import creatures
from app.rulesets.percentile.sheets import sheet
from app.rulesets.percentile.sheets.body import LUCK, gauge

if TYPE_CHECKING:
    from app.rulesets.seventh.rules import SeventhRules

USUAL_BULK = 10


class Creature(creatures.Creature, tag="seventh.creature"):
    pass


class Day(Frozen):
    """The Sanity lost since the day's first loss."""

    began: Minute
    held: int
    lost: int

    @property
    def fifth(self) -> int:
        return max(1, self.held // 5)


class Sheet(sheet.Sheet, tag="seventh.investigator"):
    luck: int
    day: Day | None = None
    hardened: bool = False
    believer: bool = True
    # The value that their hit points were last counted with. If the rules change, the points lost are kept.
    bulk_per_point: Annotated[int, Field(ge=1)] = USUAL_BULK

    def under(self, rules: Rules) -> Self:
        after = self.but(bulk_per_point=cast("SeventhRules", rules).bulk_per_point).bound_to(rules)
        points = after.most_hit_points - (self.most_hit_points - self.hit_points)
        return after.but(hit_points=self.hit_points and max(1, points))

    def settle(self, play: Play) -> None:
        if self.bulk_per_point != cast("SeventhRules", play.table.rules).bulk_per_point:
            play.put(play.get(Sheet, self.id).under(play.table.rules))
        super().settle(play)

    def tracks(self) -> Sequence[Track]:
        return [*super().tracks(), gauge(LUCK, self.luck, 99)]

    def rollable(self) -> list[Track]:
        return [*super().rollable(), gauge(LUCK, self.luck, 99)]

    def in_range(self) -> Self:
        kept = super().in_range()
        return kept.but(
            magic_points=min(self.magic_points, self.most_magic_points),
            luck=min(self.luck, 99),
            hardened=self.hardened or kept.mythos > kept.sanity,
        )

    def today(self, minute: int) -> Day:
        """The day under way, or the one that a loss now would begin."""
        if self.day and minute < self.day.began + DAY:
            return self.day
        return Day(began=minute, held=self.sanity, lost=0)

    def with_loss_counted(self, lost: int, minute: int) -> Self:
        day = self.today(minute)
        return self.but(day=day.but(lost=day.lost + lost))
