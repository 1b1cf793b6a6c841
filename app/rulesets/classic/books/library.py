"""Writing a book for edition 5.5."""

from typing import Annotated

from pydantic import Field

from app.dice.loss import parse_cost
from app.engine.commands import Made
from app.engine.models.fields import WHOLE, DiceText, Id, Percentage
from app.engine.play import Play
from app.engine.table import Table
from app.features.books.library import Reading, Tome
from app.features.books.writing import AddTome
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.books.spells import Spell
from app.rulesets.percentile.fights.wounds import Amount
from app.words import _


class ClassicTome(Tome, tag="classic.tome"):
    loss: str
    mythos: int
    occult: int
    # A number, or dice.
    weeks: str
    pages: int
    edition_of: str | None
    original: bool


class SkimmedReading(Reading, tag="classic.skimmed_reading"):
    """The book has been skimmed, so another skim gives and costs nothing."""


def editions(table: Table, tome: ClassicTome) -> list[ClassicTome]:
    """Every edition of the same book, this one included."""
    family, ids = [tome], {tome.id, tome.edition_of}
    while kin := [
        each for each in table.all(ClassicTome) if each not in family and {each.id, each.edition_of} & ids - {None}
    ]:
        family += kin
        ids |= {id for each in kin for id in (each.id, each.edition_of)}
    return family


class AddClassicTome(AddTome):
    """Write a book in the library, or with `tome` rewrite one."""

    loss: DiceText = "0"
    mythos: Percentage = 0
    occult: Percentage = Field(default=0, description="Occult points, from a book with no Mythos in it.")
    weeks: Amount = Field(default="1", description="A number, or dice such as a plain occult book's `2D6` to `8D6`.")
    pages: Annotated[int, Field(ge=1, le=99_999), WHOLE] = 100
    edition_of: Id | None = Field(default=None, description="Another tome, of which this is an edition.")
    original: bool = Field(default=False, description="An unknown original, worth 3 more than a known edition.")

    def apply(self, play: Play) -> Made:
        if self.edition_of and play.get(Tome, self.edition_of).id == self.tome:
            raise Refusal(Code.INVALID, _("A book is no edition of itself."), field="edition_of")
        dice = {field: str(parse_cost(getattr(self, field), field)) for field in ("loss", "weeks")}
        return self.write(play, ClassicTome, Spell, **dice)
