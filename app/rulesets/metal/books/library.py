"""Writing cursed books and their spells."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine.commands import Made
from app.engine.models.fields import WHOLE, Lines, Score
from app.engine.play import Play
from app.engine.setup import Setup
from app.features.books.library import Reading, Spell, Tome
from app.features.books.writing import AddSpell, AddTome
from app.rulesets.metal.options import Small
from app.rulesets.metal.sheets.lore import aspect_identity, aspect_title
from app.words import Term, said, term

Complexity = Literal["easy", "tricky", "hard", "complex", "cryptic"]

# Each with the dice that it takes away.
COMPLEXITIES: dict[Complexity, tuple[Term, int]] = {
    "easy": (term("easy"), 0),
    "tricky": (term("tricky"), 1),
    "hard": (term("hard"), 2),
    "complex": (term("complex"), 4),
    "cryptic": (term("cryptic"), 6),
}


class CursedBook(Tome, tag="metal.tome"):
    complexity: Complexity
    period_days: int
    mythos: int
    occult: int
    tension: int
    aspects: tuple[str, ...]
    sight: int


class MetalSpell(Spell, tag="metal.spell"):
    tension: int = 0
    fatigue: int = 0


class MetalReading(Reading, tag="metal.reading"):
    mythos: int = 0
    occult: int = 0
    # Penalty dice bought off with Weakness, for good.
    traded: int = 0

    def penalty(self, book: CursedBook) -> int:
        return max(0, COMPLEXITIES[book.complexity][1] - self.traded)

    def next_mythos(self, book: CursedBook, successes: int = 1) -> int:
        return max(0, min(successes * book.tension, book.mythos - self.mythos))

    def is_complete(self, book: CursedBook) -> bool:
        return self.understood and self.mythos >= book.mythos and self.occult >= book.occult


class AddCursedBook(AddTome):
    """Write a cursed book in the library, or with `tome` rewrite one."""

    complexity: Complexity = "easy"
    period_days: Annotated[int, Field(ge=1, le=9999), WHOLE] = 1
    mythos: Score = Field(default=0, description="The most Mythos XP that it can give a reader.")
    occult: Score = Field(default=0, description="The most Mystic XP.")
    tension: Small = Field(default=1, description="Boxes ticked, and Mythos XP gained, at each success.")
    aspects: Lines = ()
    sight: Small = Field(default=0, description="The boxes of a horror roll on first seeing it.")

    def apply(self, play: Play) -> Made:
        language = play.table.the(Setup).language
        aspects = {aspect_identity(name): said(aspect_title(name), language) for name in self.aspects}
        return self.write(play, CursedBook, MetalSpell, aspects=tuple(aspects.values()))


class AddMetalSpell(AddSpell):
    """Write a spell in the library, or with `spell` rewrite one. Its costs are boxes."""

    tension: Small = 0
    fatigue: Small = 0

    def apply(self, play: Play) -> Made:
        return self.write(play, MetalSpell)
