"""Lies that are the true command itself, played in one investigator's mind."""

from abc import abstractmethod
from typing import ClassVar, Self

from app.engine.characters import Investigator
from app.engine.commands import Command
from app.engine.journal import Fact
from app.engine.play import Play
from app.engine.table import Table
from app.features.delusions.delusion import Kind, Lie
from app.features.delusions.reality import RealityRules
from app.features.fights.creatures import Creature, Species
from app.features.fights.order import Fighter
from app.words import Phrase, _

# Pairs, since a fact that holds a lie must be hashable.
Fields = tuple[tuple[str, bool | int | str | tuple[str, ...]], ...]


class Enacted(Lie):
    # The true command's, but for whom it goes to.
    fields: Fields

    @staticmethod
    @abstractmethod
    def act(table: Table) -> type[Command]: ...

    def command(self, table: Table, victim: str) -> Command:
        return self.act(table).model_validate({**dict(self.fields), "investigators": (victim,)})

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        play.tell(sheet, record)
        self.command(play.table, sheet.id).but(force=play.force).apply(play)
        return self


class FalseBlow(Enacted, tag="lie.wound"):
    kind: ClassVar[Kind] = "wound"

    @staticmethod
    def act(table: Table) -> type[Command]:
        return table.ruleset.commands["damage"]

    def claim(self) -> Phrase:
        return _("A blow of {amount}", amount=dict(self.fields)["amount"])

    def reality(self) -> Phrase:
        return _("Nothing touched them.")


class ImaginedHorror(Enacted, tag="lie.horror"):
    """Only its cause is false. The roll is seen by all, and the loss is real."""

    kind: ClassVar[Kind] = "horror"
    shows_at_once: ClassVar = False
    has_false_lines: ClassVar = False

    @staticmethod
    def act(table: Table) -> type[Command]:
        return table.ruleset.commands[RealityRules.of(table).horror]

    def claim(self) -> Phrase:
        name = dict(self.fields).get("source")
        return _("The sight of “{name}”", name=name) if name else _("A dreadful sight")

    def reality(self) -> Phrase:
        return _("Nothing was there. The fear was real.")

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        with play.imagining(None):
            return super().spring(play, sheet, record)


class Phantom(Enacted, tag="lie.phantom"):
    kind: ClassVar[Kind] = "creature"

    # As its victim knows it.
    name: str
    stand_in: str | None = None
    stand_in_name: str = ""

    @staticmethod
    def act(table: Table) -> type[Command]:
        return table.ruleset.commands["bring_creatures"]

    def command(self, table: Table, victim: str) -> Command:
        """Unless the keeper has said, it joins a fight that its victim is in."""
        usual = {"fight": bool(table.owned(Fighter, victim)), "against": (victim,)}
        return self.act(table).model_validate(usual | dict(self.fields))

    def claim(self) -> Phrase:
        return _("“{text}”", text=self.name)

    def reality(self) -> Phrase:
        return _("It was {name}.", name=self.stand_in_name) if self.stand_in else _("There was nothing there.")

    @property
    def hides_someone(self) -> bool:
        return self.stand_in is not None

    def spring(self, play: Play, sheet: Investigator, record: Fact) -> Self:
        assert play.figment
        figment = play.figment.but(stand_in=self.stand_in)
        with play.imagining(figment):
            super().spring(play, sheet, record)
        # It may have been numbered as it came on.
        return self.but(name=", ".join(each.name for each in play.table.all(Creature) if each.figment == figment))

    def can_be_sprung(self, table: Table, investigator: str) -> bool:
        return table.find(Species, str(dict(self.fields)["species"])) is not None
