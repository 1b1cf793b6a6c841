"""Effort: fresh at each scene, and bought with Fatigue."""

from typing import ClassVar, Literal

from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Role
from app.rulesets.metal.fights.creatures import Creature
from app.rulesets.metal.fights.false_blows import restore_effort
from app.rulesets.metal.options import options
from app.rulesets.metal.sheets.sheet import Sheet
from app.words import Phrase, _


class SceneBegan(Fact, tag="metal.scene_began"):
    def told(self) -> Telling:
        return Telling(_("A new scene"), (_("effort is restored, less Fatigue"),), "quiet")


class EffortBought(Fact, tag="metal.effort_bought"):
    effort: int

    def told(self) -> Telling:
        return Telling(_("Ticks 1 Fatigue for {n} effort", n=self.effort))


class RestoreEffort(Command):
    """Restore everyone's effort."""

    label: ClassVar[Phrase] = _("A new scene")

    type: Literal["restore_effort"] = "restore_effort"

    def apply(self, play: Play) -> None:
        play.announce(SceneBegan())
        for sheet in play.table.all(Sheet):
            restore_effort(play, sheet)
        for creature in play.table.all(Creature):
            play.put(creature.but(effort=max(0, options(play.table).scene_effort - creature.fatigue)))


class BuyEffort(Command):
    """Tick a Fatigue box for more effort."""

    label: ClassVar[Phrase] = _("Buying effort")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["buy_effort"] = "buy_effort"
    investigator: Id

    def apply(self, play: Play) -> None:
        sheet, fact = play.sheet(Sheet, self.investigator), EffortBought(effort=options(play.table).fatigue_effort)
        play.tell_player(play.put(sheet.adjusted("fatigue", 1).adjusted("effort", fact.effort)), fact)
