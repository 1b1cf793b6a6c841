"""Importing into edition 5.5, where one skill of the 7th may be several."""

from collections.abc import Mapping
from typing import ClassVar

from app.engine.table import Table
from app.features.imports.preview import CharacterRead, Key, TomeRead
from app.features.imports.remarks import Remarks
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.imports.importer import PercentileImporter
from app.rulesets.percentile.imports.scales import note_derived
from app.words import _


class ClassicImporter(PercentileImporter[Sheet]):
    edition: ClassVar = "classic"

    def own_fields(
        self, table: Table, who: CharacterRead, values: dict[Key, int], remarks: Remarks
    ) -> Mapping[str, object]:
        note_derived(_("Luck"), who.luck, 5 * values["POW"], remarks)
        if who.build is not None or who.move is not None:
            remarks.leave_out(_("This edition's sheet has neither Build nor Move."))
        return {}

    def tome(self, table: Table, tome: TomeRead, remarks: Remarks) -> Mapping[str, object]:
        if tome.mythos_initial or tome.rating:
            remarks.leave_out(_("A book has one Mythos gain here, the full one, and no rating."))
        remarks.guess(_("Its number of pages is unknown: fill it in from the library."))
        mythos = tome.mythos_full or tome.mythos_initial
        return {"loss": tome.loss, "mythos": mythos, "occult": tome.occult, "weeks": str(tome.weeks)}
