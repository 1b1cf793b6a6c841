"""A blow: qualities and threat against qualities and cover, then effort, rupture and Fatigue."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.commands import Forecast, PrivateCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, Id, Percentage
from app.engine.models.tagged import Frozen
from app.engine.perception import perceive
from app.engine.play import Play
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.delusions.harm import softened
from app.features.fights.attacks import Attack, Engagement
from app.features.fights.order import Fighter, fighter_of
from app.features.fights.phantoms import Blindsided, stand_in
from app.features.rolls.asking import RollSeen
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.fights.creatures import Creature
from app.rulesets.metal.fights.false_blows import book_if_imagined
from app.rulesets.metal.fights.weapons import Weapon
from app.rulesets.metal.horrors.tension import move_counter
from app.rulesets.metal.options import options
from app.rulesets.metal.rolls.pools import Pool, chance
from app.rulesets.metal.rolls.rolls import Aspects, PoolRolled, SkillRoll
from app.rulesets.metal.sheets.body import MetalBody, lay_out
from app.rulesets.metal.sheets.sheet import Sheet
from app.words import Phrase, Term, Words, _, term

KNOCKS_OUT, KILLS = 3, 7
DODGING = "brawler"
DEFENCE = term("Defence")


class Struck(Fact, tag="metal.struck"):
    """Witnesses learn only whether it did harm. The keeper also sees the sum."""

    topic: ClassVar = "fights"

    landed: bool
    force: int | None = None
    rupture: int | None = None
    # Qualities, threat, the defender's qualities, cover.
    terms: tuple[int, int, int, int] | None = None

    def told(self) -> Telling:
        why: list[Words] = []
        if self.terms:
            attack, threat, defence, cover = self.terms
            why += [_("qualities {a} + threat {b} − qualities {c} − cover {d}", a=attack, b=threat, c=defence, d=cover)]
        if not self.landed:
            return Telling(_("Is unharmed"), tuple(why), "quiet")
        if self.force is None:
            return Telling(_("Is struck"), tone="bad")
        why += [_("only what exceeds their rupture of {n} is ticked as Fatigue", n=self.rupture)]
        return Telling(_("Takes a blow of {n}, which drains as much effort", n=self.force), tuple(why), "bad")


def strike(play: Play, who: MetalBody, force: int, skill: str, terms: tuple[int, int, int, int] | None = None) -> None:
    """`skill` is the one that they defended with."""
    rupture = _rupture(who, skill)
    if isinstance(who, Sheet) and play.imagines(who) and force > (most := rupture + _bearable_excess(who)):
        force = softened(play, who, most)
    seen = Struck(landed=force > 0)
    felt = seen.but(force=max(0, force), rupture=_rupture(play.believed(who), skill))
    play.tell(who, felt.but(rupture=rupture, terms=terms), felt, seen)
    if force <= 0:
        return
    spent, excess = min(force, who.number("effort").current), max(0, force - rupture)
    who = play.put(who.adjusted("effort", -spent))
    if isinstance(who, Sheet):
        book_if_imagined(play, who, spent, excess)
        move_counter(play, who.id, "fatigue", excess, "blow")
    else:
        play.put(who.adjusted("fatigue", excess))
    if excess > KNOCKS_OUT and not who.dead:
        lay_out(play, play.get(MetalBody, who.id), "dead" if excess > KILLS else "unconscious")


def _bearable_excess(who: Sheet) -> int:
    """The most Fatigue that a blow can bring without knocking them out, or changing their threshold."""
    return max(boxes for boxes in range(KNOCKS_OUT + 1) if who.adjusted("fatigue", boxes).threshold == who.threshold)


def _rupture(who: MetalBody, skill: str) -> int:
    score = who.score(who.xp(skill)) if isinstance(who, Sheet) else who.defence if isinstance(who, Creature) else 0
    return 1 + score + who.armour


def _threshold(table: Table, creature: Creature) -> int:
    rules = options(table)
    return rules.thresholds[bisect_left((0, *(band + creature.defence for band in rules.bands)), creature.fatigue)]


def _creature_rolls(play: Play, creature: Creature, dice: int, name: Term | str, roll_name: str) -> Pool:
    roll = play.dice.pool(creature.id, roll_name, max(0, dice))
    pool = Pool(roll.faces, _threshold(play.table, creature))
    play.tell(
        creature, PoolRolled(name=name, pool=pool, typed=roll.typed), None, RollSeen(skill=name, success=pool.success)
    )
    return pool


def _defenceless(table: Table, who: str) -> bool:
    fighter = fighter_of(table, Fighter, who)
    return bool(table.get(MetalBody, who).unable() or (fighter and fighter.surprise != "none"))


class Blow(Frozen):
    engagement: Engagement
    cover: int
    qualities: int = 0

    def rolled(self, play: Play, pool: Pool) -> None:
        """Only a success goes on to strike."""
        if not pool.success:
            return
        blow, target = self.but(qualities=pool.qualities), play.get(MetalBody, self.engagement.target)
        if _defenceless(play.table, target.id):
            blow.land(play, 0)
        elif isinstance(target, Creature):
            blow.land(play, _creature_rolls(play, target, target.defence, DEFENCE, "opposing").qualities)
        else:
            play.run(Parry(investigator=target.id, skill=blow.defended_with(play.table), blow=blow))

    def defended_with(self, table: Table) -> str:
        """The target's skill. A blade in hand parries all but bullets, if they believe that skill the better."""
        table = perceive(table, [self.engagement.target])
        target, fighter = (
            table.get(MetalBody, self.engagement.target),
            fighter_of(table, Fighter, self.engagement.target),
        )
        fences = fighter and fighter.weapon(table).skill == "swordsman" and isinstance(target, Sheet)
        if not fences or self.engagement.arm(table, Weapon).skill == "marksman":
            return DODGING
        assert isinstance(target, Sheet)
        return max(DODGING, "swordsman", key=target.xp)

    def land(self, play: Play, defence: int, skill: str = DODGING) -> None:
        threat, target = self.engagement.arm(play.table, Weapon).threat, play.get(MetalBody, self.engagement.target)
        force = self.qualities + threat - defence - self.cover
        strike(play, target, force, skill, (self.qualities, threat, defence, self.cover))
        if isinstance(other := stand_in(play.table, target), MetalBody):
            with play.imagining(None, unaware=self.engagement.attacker):
                play.tell_all(other, Blindsided(attacker=play.get(MetalBody, self.engagement.attacker).name))
                strike(play, other, force, DODGING)


class AttackRoll(SkillRoll, tag="metal.onslaught"):
    blow: Blow

    def applies(self, table: Table) -> bool:
        return self.blow.engagement.can_begin(table)

    def question(self, table: Table) -> Question:
        question, target = super().question(table), table.get(MetalBody, self.blow.engagement.target)
        return replace(question, title=_("Attack {name}", name=target.name), text=(self.name(table), *question.text))

    def conclude(self, play: Play, pool: Pool) -> None:
        self.blow.rolled(play, pool)


class Parry(SkillRoll, tag="metal.parry"):
    blow: Blow
    forced: bool = True

    def applies(self, table: Table) -> bool:
        return self.blow.engagement.stands(table) and not table.get(MetalBody, self.investigator).dead

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        if not _defenceless(play.table, self.investigator):
            return super().take(play, reply)
        # They have fallen unconscious or died since they were asked.
        self.blow.land(play, 0)
        return ()

    def question(self, table: Table) -> Question:
        engagement = self.blow.engagement
        title = _("{name} attacks", name=table.get(MetalBody, engagement.attacker).name)
        text = (engagement.arm(table, Weapon).name, _("defend with {skill}", skill=self.name(table)))
        return replace(super().question(table), title=title, text=text)

    def needs_dice(self, play: Play) -> bool:
        return False

    def worth_saving(self, eased: Pool) -> bool:
        return eased.qualities > 0

    def conclude(self, play: Play, pool: Pool) -> None:
        self.blow.land(play, pool.qualities, self.skill)


class MetalAttack(Attack):
    """Strike a blow. An investigator's dice are `pool`, attacking or defending, and a creature's `opposing`."""

    using: Aspects = ()
    difficulty: Annotated[int, Field(ge=-7, le=1), WHOLE] = 0
    risks: Annotated[int, Field(ge=0, le=20), WHOLE] = 0
    cover: Annotated[int, Field(ge=0, le=4), WHOLE] = 0

    def apply(self, play: Play) -> None:
        play.act_for(self.attacker)
        weapon = self.arm(play.table, Weapon)
        self.engage(play, weapon)
        roll = self._roll(weapon)
        if isinstance(attacker := play.get(MetalBody, self.attacker), Creature):
            roll.blow.rolled(
                play, _creature_rolls(play, attacker, attacker.attack + self.difficulty, weapon.name, "opposing")
            )
        else:
            self.launch(play, roll)

    def foresee(self, table: Table) -> Sequence[Forecast]:
        if isinstance(attacker := table.get(MetalBody, self.attacker), Creature):
            dice, threshold = max(0, attacker.attack + self.difficulty), _threshold(table, attacker)
            figures = ((_("Dice"), dice), (_("Threshold"), threshold), (_("Success"), chance(dice, threshold)))
            return [Forecast(attacker.name, figures)]
        return self._roll(self.arm(table, Weapon)).foresee(table, Reply())

    def _roll(self, weapon: Weapon) -> AttackRoll:
        engagement = Engagement(attacker=self.attacker, weapon=weapon.id, target=self.target, forced=self.force)
        shared = self.model_dump(include={"using", "difficulty", "risks"})
        blow = Blow(engagement=engagement, cover=self.cover)
        return AttackRoll(investigator=self.attacker, skill=weapon.skill, blow=blow, forced=self.force, **shared)


class MetalDamage(PrivateCommand):
    """A blow that nobody rolled, such as a fall."""

    label: ClassVar[Phrase] = _("Damage")
    cue_kind: ClassVar = "blow"
    cue_label: ClassVar = ("amount",)

    type: Literal["damage"] = "damage"
    investigator: Id | None = Field(default=None, description="Or a creature, as in `investigators`.")
    amount: Percentage

    def apply(self, play: Play) -> None:
        chosen = self.chosen(play, MetalBody)
        if not (living := [each for each in chosen if not each.dead]):
            raise Refusal(Code.DEAD, _("{name} is dead.", name=chosen[0].name))
        for who in living:
            strike(play, who, self.amount, DODGING)
