"""Marking a foe as a mook, a lieutenant or a villain."""

from typing import ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Score
from app.engine.play import Play
from app.rulesets.seventh.options import options
from app.rulesets.seventh.pulp.heroics import RANKS, Rank, check_pulp, heroics_of
from app.rulesets.seventh.sheets.sheet import Creature
from app.words import Phrase, _


class FoeMarked(Fact, tag="seventh.foe_marked"):
    standing: Rank
    luck: int

    def told(self) -> Telling:
        return Telling(RANKS[self.standing], (_("{cost} Luck", cost=self.luck),) if self.luck else (), "quiet")


class MarkFoe(Command):
    """In Pulp: make a creature a villain or a lieutenant, with full Luck, or make mooks of its whole species."""

    label: ClassVar[Phrase] = _("Marking a foe")

    type: Literal["mark_foe"] = "mark_foe"
    creature: Id
    rank: Rank
    luck: Score | None = Field(default=None, description="Left out, what its rank gives.")
    tough: bool = Field(default=False, description="It has a hero's hit points.")

    def apply(self, play: Play) -> None:
        check_pulp(play.table)
        who = play.get(Creature, self.creature)
        own, kind = heroics_of(play.table, who.id), heroics_of(play.table, who.species)
        if self.rank in ("mook", "ordinary"):
            luck = 0
            play.save(kind.but(standing=self.rank))
            if own.id:
                play.remove(own)
        else:
            share = 1 if self.rank == "villain" else 2
            full = 0 if options(play.table).villains_feed else who.characteristics["POW"] // share
            luck = full if self.luck is None else self.luck
            play.save(own.but(standing=self.rank, luck=luck))
        most = (who.characteristics["CON"] + who.characteristics["SIZ"]) // 5
        if self.tough and most > who.most_hit_points:
            play.put(
                who.but(full_hit_points=most, hit_points=who.hit_points and who.hit_points + most - who.most_hit_points)
            )
        play.tell(who, FoeMarked(standing=self.rank, luck=luck))
