"""An imported hero keeps their talents and their archetype."""

from collections.abc import Sequence

from app.engine.play import Play
from app.engine.table import Table
from app.features.imports.preview import CharacterRead, Points
from app.features.imports.remarks import Remarks
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.seventh.imports import SeventhImporter
from app.rulesets.seventh.pulp.commands import MOST_TALENTS
from app.rulesets.seventh.pulp.heroics import Heroics
from app.rulesets.seventh.pulp.talents import talent_named
from app.rulesets.seventh.rules import SeventhRules
from app.rulesets.seventh.sheets.sheet import USUAL_BULK, Sheet
from app.words import _


class PulpImporter(SeventhImporter):
    def investigator(self, table: Table, character: CharacterRead, remarks: Remarks) -> tuple[Sheet, Sequence[Weapon]]:
        """Hit points that follow the plain rules become a hero's."""
        theirs, sizes = character.hit_points, [character.characteristics.get(key) for key in ("CON", "SIZ")]
        bulk = sum(each for each in sizes if isinstance(each, int)) * (1 if character.ruleset == self.edition else 5)
        most = bulk // SeventhRules.of(table).bulk_per_point
        # The editions round differently, hence the leeway of one point.
        if theirs and abs(theirs.max - bulk // USUAL_BULK) <= 1 and most > theirs.max + 1:
            remarks.guess(_("As a hero, they have {n} hit points rather than {usual}.", n=most, usual=theirs.max))
            points = Points(current=theirs.current and theirs.current + most - theirs.max, max=most)
            character = character.model_copy(update={"hit_points": points})
        return super().investigator(table, character, remarks)

    def give_talents(self, play: Play, investigator: str, character: CharacterRead, remarks: Remarks) -> None:
        talents = tuple(dict.fromkeys(map(talent_named, character.talents)))
        if talents or character.archetype:
            play.add(Heroics(owner=investigator, archetype=character.archetype, talents=talents[:MOST_TALENTS]))
        if names := tuple(each.name for each in talents[:MOST_TALENTS] if not each.effect):
            remarks.guess(
                _("These talents have only their names, until you give them an effect: {names}.", names=names)
            )
        if names := tuple(each.name for each in talents[MOST_TALENTS:]):
            remarks.leave_out(_("A sheet holds {most} talents. Left out: {names}.", most=MOST_TALENTS, names=names))
