"""Gunfire: single shots, unaimed pairs, and bursts at one target or several."""

from collections.abc import Sequence
from typing import ClassVar

from app.dice.notation import Dice, Expression
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.fights.attacks import Engagement, VolleyLanded
from app.features.rolls.asking import ROLL
from app.rulesets.classic.fights.blows import ClassicHit
from app.rulesets.classic.rolls.chances import Chance
from app.rulesets.classic.rolls.checks import Result, attempt, explained
from app.rulesets.classic.sheets.body import ClassicBody
from app.rulesets.percentile.fights.guns import fire
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.rolls.rolls import CHECK_DIE
from app.words import _


class Pull(Frozen):
    """One pull of the trigger, and one roll."""

    # Bullets fall at random among several.
    targets: tuple[str, ...]
    bullets: int
    chance: Chance
    band: int


class Shot(Step, tag="classic.shot"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    engagement: Engagement
    # The first is rolled now.
    pulls: tuple[Pull, ...]
    first: bool = True

    def applies(self, table: Table) -> bool:
        if not (
            self.pulls
            and self.engagement.can_begin(table)
            and all(table.find(ClassicBody, t) for t in self.pulls[0].targets)
        ):
            return False
        weapon, who = self.engagement.arm(table, Weapon), table.get(ClassicBody, self.investigator)
        sound = weapon.state == "sound" and weapon.loaded >= self.pulls[0].bullets and not (who.unable() or who.dazed())
        return who.is_skill(weapon.skill) and (sound or (self.engagement.forced and self.first))

    def question(self, table: Table) -> Question:
        weapon, pull = self.engagement.arm(table, Weapon), self.pulls[0]
        chance = pull.chance.but(skill=table.get(ClassicBody, self.investigator).skill(weapon.skill))
        title = _("Shoot at {name}", name=tuple(table.get(ClassicBody, each).name for each in pull.targets))
        hits = (Choice("hits", _("Hits (1D{n})", n=pull.bullets)),) if pull.bullets > 1 else ()
        return Question(title, ROLL, (weapon.name, *explained(chance)), (*CHECK_DIE, *hits))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, weapon, pull = (
            play.get(ClassicBody, self.investigator),
            self.engagement.arm(play.table, Weapon),
            self.pulls[0],
        )
        result = attempt(play, who, weapon.skill, pull.chance, spoiled_from=weapon.malfunction)
        if fire(play, weapon, result.roll.total, pull.bullets) and result.success:
            self._import(play, weapon, result)
        following = self.but(pulls=self.pulls[1:], first=False)
        if result.roll.typed or not following.applies(play.table):
            return [following]
        return following.take(play, Reply())

    def _import(self, play: Play, weapon: Weapon, result: Result) -> None:
        pull, hits = self.pulls[0], 1
        if pull.bullets > 1:
            hits = play.dice.roll(self.investigator, "hits", Expression((Dice(1, pull.bullets),))).total
            play.tell_player(play.get(ClassicBody, self.investigator), VolleyLanded(hits=hits, bullets=pull.bullets))
        for bullet in range(hits):
            hit = ClassicHit(
                investigator=self.investigator,
                victim=pull.targets[play.dice.chance.randint(0, len(pull.targets) - 1)],
                dice=str(weapon.dice(pull.band)),
                impale=bullet == 0 and result.level == "special" and weapon.impales,
            )
            hit.follow(play, result.roll.typed)
