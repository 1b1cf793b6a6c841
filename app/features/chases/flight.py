"""Offering the keeper a chase when an investigator flees in a bout of madness."""

from collections.abc import Sequence
from typing import ClassVar

from app.engine.characters import Investigator
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.chases.track import Runner
from app.words import _


class OfferChase(Step, tag="offer_chase"):
    asks: ClassVar = "keeper"
    lapses: ClassVar = "with_its_cause"
    single: ClassVar = True

    def applies(self, table: Table) -> bool:
        return table.get(Investigator, self.investigator).in_bout and not table.owned(Runner, self.investigator)

    def question(self, table: Table) -> Question:
        return Question(
            _("Does anyone run after them?"), (Choice("done", _("No, thanks")),), form=Choice("chase", _("A chase"))
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        return ()
