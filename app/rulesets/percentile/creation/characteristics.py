"""Rolling the characteristics, or placing a set of them."""

from collections.abc import Mapping
from typing import ClassVar

from app.dice.rolling import roll
from app.engine.play import Play
from app.features.creation.stages import Stage
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.creation.draft import PercentileDraft
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key
from app.words import _

_USUAL_ORDER: tuple[Key, ...] = ("EDU", "INT", "POW", "DEX", "CON", "SIZ", "APP", "STR")


class RollCharacteristics(Stage[PercentileDraft]):
    name: ClassVar = "characteristics"
    title: ClassVar = _("Characteristics")
    fields: ClassVar[tuple[str, ...]] = ("method", "characteristics")

    def prepared(self, play: Play, draft: PercentileDraft) -> PercentileDraft:
        if draft.characteristics.keys() == CHARACTERISTICS.keys():
            return draft
        return draft.but(characteristics=self.suggested(play, draft).characteristics | draft.characteristics)

    def check(self, play: Play, draft: PercentileDraft) -> None:
        standard = draft.standard(play)
        if draft.method == "placed" and sorted(draft.characteristics.values()) != sorted(standard):
            raise Refusal(
                Code.INVALID, _("Place each of these once: {values}.", values=standard), field="characteristics"
            )
        for key, dice in draft.dice(play).items():
            if not dice.can_give(value := draft.characteristics[key]):
                reason = _("{dice} cannot give {total}.", dice=str(dice), total=value)
                raise Refusal(Code.IMPOSSIBLE_ROLL, reason, field=f"characteristics.{key}")

    def suggested(self, play: Play, draft: PercentileDraft) -> PercentileDraft:
        if draft.method == "placed":
            order = dict.fromkeys((*draft.strongest(play), *_USUAL_ORDER))
            placed = dict(zip(order, draft.standard(play), strict=True))
            return draft.but(characteristics={key: placed[key] for key in CHARACTERISTICS})
        return draft.but(
            characteristics={key: roll(dice, play.dice.chance).total for key, dice in draft.dice(play).items()}
        )

    def shown(self, play: Play, draft: PercentileDraft) -> Mapping[str, object]:
        standard = [(n, n) for n in dict.fromkeys(draft.standard(play))]
        return {"standard": standard, "placed": draft.method == "placed", "dice": draft.dice(play)}
