"""What somebody changes in a preview before saving it."""

from typing import Annotated

from pydantic import Field

from app.dice.loss import parse_cost, parse_loss
from app.engine.models.fields import Age, DiceText, Label, Name, Percentage, Score
from app.engine.models.tagged import Frozen
from app.features.imports.limits import HIGHEST_SCORE, LONGEST_LIST
from app.features.imports.preview import CharacterRead, Edition, Key, Kind, Points, TomeRead
from app.features.imports.remarks import dice, whole
from app.features.imports.skills import dodge_among, mythos_among
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import _


class Correction(Frozen):
    """What is left out stays as it was read."""

    skip: bool = False
    name: Name | None = None
    loss: DiceText | None = None

    kind: Kind | None = None
    ruleset: Edition | None = None
    occupation: Label | None = None
    age: Age | None = None
    characteristics: dict[Key, DiceText] = {}
    sanity: Percentage | None = None
    hit_points: Annotated[Score, Field(ge=1)] | None = None
    # Values, by the skill's place in the file.
    skills: dict[int, Score] = Field(default={}, max_length=LONGEST_LIST)

    mythos_initial: Percentage | None = None
    mythos_full: Percentage | None = None
    weeks: Score | None = None

    def of_character(self, read: CharacterRead) -> CharacterRead:
        changes = self.model_dump(include={"name", "kind", "ruleset", "occupation", "age"}, exclude_none=True)
        values = {key: _amount(text, f"characteristics.{key}") for key, text in self.characteristics.items()}
        changes["characteristics"] = read.characteristics | values
        changes["rolls"] = {key: text for key, text in read.rolls.items() if key not in values}
        if self.loss:
            changes["loss"] = str(parse_loss(self.loss))
        if self.sanity is not None:
            changes["sanity"] = Points(current=self.sanity, max=99)
        if self.hit_points:
            changes["hit_points"] = Points(current=self.hit_points, max=self.hit_points)
        if self.skills:
            skills = tuple(
                each.model_copy(update={"value": self.skills.get(place, each.value)})
                for place, each in enumerate(read.skills, 1)
            )
            changes |= {"skills": skills, "mythos": mythos_among(skills), "dodge": dodge_among(skills) or read.dodge}
        return read.model_copy(update=changes)

    def of_tome(self, read: TomeRead) -> TomeRead:
        changes = self.model_dump(include={"mythos_initial", "mythos_full", "weeks"}, exclude_none=True)
        loss = str(parse_cost(self.loss, "loss")) if self.loss else read.loss
        return read.model_copy(update={**changes, "title": self.name or read.title, "loss": loss})


def _amount(text: str, field: str) -> int | str:
    number, rolled = whole(text), dice(text)
    if number is not None and 0 <= number <= HIGHEST_SCORE:
        return number
    if number is None and rolled:
        return rolled
    raise Refusal(Code.INVALID, _("This must be dice, or a number from 0 to {most}.", most=HIGHEST_SCORE), field=field)
