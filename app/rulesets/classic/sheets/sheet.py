"""An investigator in edition 5.5."""

from collections.abc import Sequence
from math import ceil
from typing import Self

from app.engine.characters import Insanity, Sign
from app.engine.clock import HOUR, Minute
from app.engine.models.tagged import Frozen
from app.rulesets.classic.horrors.bout_tables import form_of
from app.rulesets.classic.sheets.body import FAINTS_AT, ClassicBody
from app.rulesets.percentile.sheets import sheet


class Loss(Frozen):
    minute: Minute
    held: int
    lost: int


class Sheet(ClassicBody, sheet.Sheet, tag="classic.investigator"):
    # The losses of the last hour.
    losses: tuple[Loss, ...] = ()
    # The long form of a temporary insanity, which a rest does not end.
    long_form: str | None = None
    own_long_form: sheet.Form | None = None
    # Has spent the last magic point.
    drained: bool = False

    def is_faint(self) -> bool:
        return super().is_faint() or (self.drained and not self.magic_points)

    def distorted(self, key: str, by: int, ticked: bool | None) -> Self:
        """False hit points stay on the true side of fainting, or being awake would give them away."""
        if key == "hit_points":
            awake, gap = self.hit_points > FAINTS_AT, FAINTS_AT - self.hit_points
            by = max(by, gap + 1) if awake else min(by, gap)
        return super().distorted(key, by, ticked)

    # Sanity

    def with_insanity(self, insanity: Insanity, until: int | None = None) -> Self:
        after = super().with_insanity(insanity, until)
        return after if insanity == "temporary" else after.but(long_form=None, own_long_form=None)

    def this_hour(self, minute: int) -> tuple[int, int]:
        """The Sanity lost in the last 60 minutes, and how much makes a fifth of what was held before."""
        losses = self._recent(minute)
        return sum(each.lost for each in losses), ceil((losses[0].held if losses else self.sanity) / 5)

    def _recent(self, minute: int) -> Sequence[Loss]:
        return [each for each in self.losses if minute < each.minute + HOUR]

    def with_loss_counted(self, lost: int, minute: int) -> Self:
        losses = [*self._recent(minute)]
        if losses and losses[-1].minute == minute:
            return self.but(losses=(*losses[:-1], losses[-1].but(lost=losses[-1].lost + lost)))
        return self.but(losses=(*losses, Loss(minute=minute, held=self.sanity, lost=lost)))

    def as_its_player_knows(self) -> Self:
        return self.but(long_form=None, own_long_form=None) if self.rules.options.hides_insanity else self

    def symptom(self) -> Sequence[Sign]:
        form = form_of(self.long_form, long=True, own=self.own_long_form) if self.long_form else None
        return [Sign(form.name, "mad", form.line)] if form else []
