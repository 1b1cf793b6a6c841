"""What a loss of Sanity comes to, and what it brings on. The dice and the odds both go through here."""

from dataclasses import dataclass

from app.dice.loss import Loss, parse_loss
from app.engine.models.tagged import Frozen
from app.rulesets.percentile.sheets.sheet import Consequence, Sheet
from app.words import fold


class Cause(Frozen):
    """What Sanity is lost to."""

    is_mythos: bool = False
    secret: bool = False


class Horror(Cause):
    loss: str
    source: str = ""
    # It is only corpses, blood or violence.
    gore: bool = False

    @property
    def dice(self) -> Loss:
        return parse_loss(self.loss)

    @property
    def label(self) -> str:
        return f"{self.source} {self.dice}".strip()

    @property
    def habit(self) -> str:
        return fold(self.source)


@dataclass(frozen=True, slots=True)
class Toll:
    rolled: int
    lost: int
    halved: bool = False
    # The most this horror can ever cost, when getting used to it has cut the loss.
    capped_at: int | None = None


def toll(sheet: Sheet, rolled: int, horror: Horror | None, halves: bool) -> Toll:
    lost = rolled = max(0, rolled)
    if halved := halves and rolled > 0:
        lost //= 2
    if horror and horror.habit:
        most = max(0, horror.dice.failure.most)
        if lost > (left := max(0, most - sheet.used_to.get(horror.habit, 0))):
            return Toll(rolled, left, halved, most)
    return Toll(rolled, lost, halved)


def consequence(sheet: Sheet, lost: int, minute: int) -> Consequence:
    """What losing that much Sanity would bring on. The sheet has not lost it yet."""
    if lost < 1:
        return "nothing"
    return "permanent" if lost >= sheet.sanity else sheet.rules.mind.consequence(sheet, lost, minute)


def mythos_learned(sheet: Sheet, cause: Cause) -> int:
    """The Cthulhu Mythos gained on going insane."""
    if not cause.is_mythos:
        return 0
    return 1 if sheet.mythos_has_maddened else 5
