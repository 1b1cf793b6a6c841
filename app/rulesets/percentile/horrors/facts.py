"""What the journal says of horrors and losses."""

from typing import ClassVar

from app.dice.rolling import Roll
from app.engine.journal import Fact, Telling, dice_shown, percentile_shown, percentile_thrown
from app.rulesets.percentile.horrors.losses import Horror
from app.rulesets.percentile.rolls.rolls import OUTCOMES, against, as_believed
from app.rulesets.percentile.sheets.body import Outcome
from app.rulesets.percentile.sheets.sheet import Sheet
from app.words import Phrase, Term, _


class HorrorMet(Fact, tag="percentile.horror_met"):
    horror: Horror

    def told(self) -> Telling:
        horror = self.horror
        flags = (_("Mythos"), horror.is_mythos), (_("gore"), horror.gore), (_("secret"), horror.secret)
        why = [word for word, said in flags if said]
        return Telling(_("Horror: {horror}", horror=horror.label), tuple(why))


class SanityRolled(Fact, tag="percentile.sanity_rolled"):
    topic: ClassVar = "sanity"

    roll: Roll
    value: int
    outcome: Outcome
    # For the keeper, when the player's screen says otherwise.
    believed: tuple[Outcome, int] | None = None

    def told(self) -> Telling:
        why = [against(self.value), *percentile_shown(self.roll)]
        why += [as_believed(OUTCOMES[self.believed[0]], self.believed[1])] if self.believed else []
        text = _("Sanity roll: {verdict}", verdict=OUTCOMES[self.outcome])
        throw = percentile_thrown(self.roll, "fumble" if self.outcome == "fumble" else None)
        return Telling(text, tuple(why), "good" if self.outcome == "success" else "bad", self.roll.total, throw=throw)

    @classmethod
    def of(cls, sheet: Sheet, roll: Roll) -> "SanityRolled":
        return cls(roll=roll, value=sheet.sanity, outcome=sheet.rules.grade(roll.total, sheet.sanity))

    def beside(self, seen: "SanityRolled") -> "SanityRolled":
        return self if seen == self else self.but(believed=(seen.outcome, seen.value))


class SanityLost(Fact, tag="percentile.sanity_lost"):
    """The player's version holds only the points lost."""

    topic: ClassVar = "sanity"

    lost: int
    left: int | None = None
    dice: str | None = None
    roll: Roll | None = None
    fumble: bool = False
    halved: bool = False
    capped_at: int | None = None

    @property
    def is_notable(self) -> bool:
        return self.lost > 0

    def told(self) -> Telling:
        why: list[Phrase] = []
        if self.fumble:
            why.append(_("a fumble costs the most that {dice} can give", dice=self.dice))
        elif self.roll and (self.roll.faces or self.roll.typed):
            why += [_("{dice} gave {total}", dice=self.dice, total=self.roll.total), *dice_shown(self.roll)]
        if self.halved:
            why.append(_("halved: hardened by the Mythos"))
        if self.capped_at is not None:
            why.append(_("used to it: this horror can cost {most} in all", most=self.capped_at))
        if not self.lost:
            return Telling(_("Loses no Sanity"), tuple(why), "quiet")
        if self.left is not None:
            why.append(_("{left} left", left=self.left))
        return Telling(_("Loses {lost} Sanity", lost=self.lost), tuple(why), "bad")


class Shielded(Fact, tag="percentile.shielded"):
    topic: ClassVar = "sanity"

    # What spares them, if it is not a bout.
    by: Term | str | None = None

    def told(self) -> Telling:
        return Telling(_("Loses no Sanity"), (self.by or _("none is lost during a bout"),), "quiet")
