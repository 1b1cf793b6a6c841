"""What importing asks of a ruleset. Each guess that it makes, and all that it leaves out, goes in the remarks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from app.engine.characters import SheetT
from app.engine.play import Play
from app.engine.rules import Part
from app.engine.table import Table
from app.features.fights.creatures import Species
from app.features.fights.weapons import Weapon
from app.features.imports.preview import CharacterRead, TomeRead
from app.features.imports.remarks import Remarks
from app.words import Words, _


class Importer(Part, ABC, Generic[SheetT]):
    @abstractmethod
    def investigator(self, table: Table, character: CharacterRead, remarks: Remarks) -> tuple[SheetT, Sequence[Weapon]]:
        """The numbers of a sheet, and its weapons. Neither is on the table yet."""

    def give_talents(self, play: Play, investigator: str, character: CharacterRead, remarks: Remarks) -> None:
        if names := tuple(filter(None, (character.archetype, *character.talents))):
            remarks.leave_out(_("This campaign does not play Pulp, so these were left out: {names}.", names=names))

    @abstractmethod
    def species(self, table: Table, character: CharacterRead, remarks: Remarks) -> Mapping[str, object]:
        """The ruleset's own fields of `add_species`."""

    @abstractmethod
    def tome(self, table: Table, tome: TomeRead, remarks: Remarks) -> Mapping[str, object]:
        """The ruleset's own fields of `add_tome`."""

    @abstractmethod
    def figures(self, sheet: SheetT) -> Sequence[Words]:
        """What a preview shows of a sheet, beside its tracks."""

    def species_figures(self, species: Species) -> Sequence[Words]:
        return species.figures()
