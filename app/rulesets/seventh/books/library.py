"""Writing 7th-edition tomes."""

from pydantic import Field

from app.dice.loss import parse_cost
from app.engine.commands import Made
from app.engine.models.fields import DiceText, Percentage, Score
from app.engine.play import Play
from app.features.books.library import Tome
from app.features.books.writing import AddTome
from app.rulesets.percentile.books.spells import Spell


class SeventhTome(Tome, tag="seventh.tome"):
    loss: str
    mythos_initial: int
    mythos_full: int
    rating: int
    weeks: int
    occult: int

    @property
    def is_mythos(self) -> bool:
        return bool(self.mythos_initial or self.mythos_full)


class AddSeventhTome(AddTome):
    """Write a tome in the library, or with `tome` rewrite one."""

    loss: DiceText = "0"
    mythos_initial: Percentage = 0
    mythos_full: Percentage = 0
    rating: Score = 0
    weeks: Score = 1
    occult: Percentage = Field(default=0, description="Occult points, from a book that is not a Mythos tome.")

    def apply(self, play: Play) -> Made:
        return self.write(play, SeventhTome, Spell, loss=str(parse_cost(self.loss, "loss")))
