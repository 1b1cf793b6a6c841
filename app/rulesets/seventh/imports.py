"""Importing into the 7th edition, which merged many of the older skills."""

from collections.abc import Mapping
from typing import ClassVar

from app.engine.table import Table
from app.features.imports.preview import CharacterRead, Key, TomeRead
from app.features.imports.remarks import Remarks
from app.rulesets.percentile.imports.importer import PercentileImporter
from app.rulesets.percentile.imports.scales import note_derived
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import _

USUAL_LUCK = 50


class SeventhImporter(PercentileImporter[Sheet]):
    edition: ClassVar = "seventh"

    def own_fields(
        self, table: Table, who: CharacterRead, values: dict[Key, int], remarks: Remarks
    ) -> Mapping[str, object]:
        rules, older = SeventhRules.of(table), who.ruleset != self.edition
        if older and values["EDU"] > 99:
            note_derived(CHARACTERISTICS["EDU"], values["EDU"], 99, remarks)
            values = values | {"EDU": 99}
        luck = min(99, who.luck if who.luck is not None else values["POW"] if older else USUAL_LUCK)
        if luck != who.luck:
            remarks.guess(_("{name} had no usable number, and was given {n}.", name=_("Luck"), n=luck))
        note_derived(_("Build"), who.build, rules.build(values), remarks)
        note_derived(_("Move"), who.move_note or who.move, rules.move(values, who.age), remarks)
        return {"characteristics": values, "luck": luck}

    def tome(self, table: Table, tome: TomeRead, remarks: Remarks) -> Mapping[str, object]:
        return tome.model_dump(include={"loss", "mythos_initial", "mythos_full", "rating", "weeks", "occult"})
