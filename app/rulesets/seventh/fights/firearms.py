"""Gunfire: unopposed, by range band, one shot or volley at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from app.dice.notation import parse
from app.engine.journal import Fact, Telling
from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.play import Play
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.fights.attacks import Engagement, VolleyLanded
from app.features.fights.order import fighter_of, fighting
from app.features.fights.pacing import Pacing
from app.rulesets.percentile.fights.guns import fire
from app.rulesets.percentile.fights.hits import Hit
from app.rulesets.percentile.fights.weapons import Weapon
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.seventh.fights.exchanges import Exchange, LuckAfterMiss, is_extreme
from app.rulesets.seventh.fights.melee import can_attack, defenceless
from app.rulesets.seventh.fights.order import Fighter
from app.rulesets.seventh.options import options
from app.rulesets.seventh.rolls.attempts import Attempt
from app.rulesets.seventh.rolls.checks import DIFFICULTIES, MOST_EXTRA_DICE, Difficulty
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.extras import Extra, extras, total
from app.rulesets.seventh.rolls.luck import offer_anyway
from app.rulesets.seventh.rolls.ordeals import Ordeal
from app.rulesets.seventh.rolls.skill_rolls import roll_question
from app.words import Phrase, _, ngettext

Range = Literal["point_blank", "base", "long", "very_long"]

# What a bullet does, when it is aimed at something other than a body.
Mark = Annotated[Hit, WRITE_TAG, READ_TAG] | None

BANDS: dict[Range, int] = {"point_blank": 0, "base": 0, "long": 1, "very_long": 2}
SMALLEST_VOLLEY = 3


def volleys(skill: int, bullets: int) -> tuple[int, ...]:
    size = max(SMALLEST_VOLLEY, skill // 10)
    return tuple(min(size, bullets - fired) for fired in range(0, bullets, size))


class TooWild(Fact, tag="seventh.too_wild"):
    topic: ClassVar = "firearms"

    def told(self) -> Telling:
        return Telling(_("Stops firing"), (_("a further volley could hit nothing"),), "quiet")


class Stunned(Fact, tag="seventh.stunned"):
    rounds: int | None = None

    def told(self) -> Telling:
        why = (ngettext("for {n} round", "for {n} rounds", self.rounds),) if self.rounds else ()
        return Telling(_("Stunned"), why, "bad")


class Gunfire(Exchange, tag="seventh.gunfire"):
    bullets: int
    band: int
    mark: Mark = None

    def land(self, play: Play, winner: Attempt, loser: str) -> None:
        weapon, extreme = self.engagement.arm(play.table, Weapon), is_extreme(play.table, winner)
        half = max(1, self.bullets // 2)
        hits = self.bullets if extreme else half
        if self.bullets > 1:
            play.tell_player(play.get(Body, winner.investigator), VolleyLanded(hits=hits, bullets=self.bullets))
        for bullet in range(hits):
            most, dice = extreme and bullet < half, str(weapon.dice(self.band))
            hit = self.mark or Hit(investigator=winner.investigator, victim=loser, dice=dice)
            hit = hit.but(dice=dice, most=most, impale=most and weapon.impales)
            hit.but(bonus=weapon.bonus if weapon.kind == "bow" else "none").follow(play, winner.roll.typed)
        if weapon.stuns and (target := fighter_of(play.table, Fighter, loser)):
            rounds = play.dice.roll(loser, "rounds", parse("1D6")).total
            play.put(target.but(stunned=rounds))
            play.tell(play.get(Body, loser), Stunned(rounds=rounds), Stunned(), Stunned())


class Shot(Step, tag="seventh.shot"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    engagement: Engagement
    extras: tuple[Extra, ...]
    band: int
    # The bullets of this roll, and of each one after it.
    volleys: tuple[int, ...]
    full_auto: bool = False
    fired: int = 0
    mark: Mark = None

    def applies(self, table: Table) -> bool:
        return bool(self.volleys) and can_attack(table, self.engagement, self.volleys[0], overruled=not self.fired)

    def terms(self, table: Table) -> tuple[tuple[Extra, ...], Difficulty | None]:
        """The extra dice and the difficulty, None if impossible. On full auto, penalty dice past two raise it."""
        target = fighter_of(table, Fighter, self.engagement.target)
        later = extras({"cover": -bool(target and "cover" in target.used), "volley": -self.fired * self.full_auto})
        # Aim is good for the first shot only.
        all_extras = (*(each for each in self.extras if each.cause != "aimed" or not self.fired), *later)
        weapon = self.engagement.arm(table, Weapon)
        all_extras = Edges.of(table).dice(table, table.get(Body, self.investigator), weapon.skill, all_extras)
        beyond = max(0, -total(all_extras) - MOST_EXTRA_DICE) if self.full_auto else 0
        spreads = options(table).shotgun_spread and 0 < self.band <= weapon.damage.count("/")
        return all_extras, next(iter(list(DIFFICULTIES)[(0 if spreads else self.band) + beyond :]), None)

    def question(self, table: Table) -> Question:
        who, weapon = table.get(Body, self.investigator), self.engagement.arm(table, Weapon)
        all_extras, difficulty = self.terms(table)
        question = roll_question(table, who, weapon.skill, 0, difficulty or "extreme", spared=True, extras=all_extras)
        title = _("Shoot at {name}", name=table.get(Body, self.engagement.target).name)
        return replace(question, title=title, text=(weapon.name, *question.text))

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who, weapon = play.get(Body, self.investigator), self.engagement.arm(play.table, Weapon)
        all_extras, difficulty = self.terms(play.table)
        if difficulty is None:
            play.tell_player(who, TooWild())
            return ()
        attack = Attempt.throw(play, who, weapon.skill, spared=True, extras=all_extras).but(difficulty=difficulty)
        attack.report(play)
        following = self.but(volleys=self.volleys[1:], fired=self.fired + 1)
        if fire(play, weapon, attack.roll.total, self.volleys[0]):
            gunfire = Gunfire(
                engagement=self.engagement, attack=attack, bullets=self.volleys[0], band=self.band, mark=self.mark
            )
            offer = LuckBetweenShots(investigator=who.id, exchange=gunfire, following=following)
            if following.applies(play.table) and offer.cost(play.table):
                gunfire.conclude(play)
                offer_anyway(play, offer)
                return ()
            gunfire.play_out(play)
        elif weapon.jams:
            Edges.of(play.table).mishap(play, who, weapon)
        return following.follow(play, attack.roll.typed)

    def follow(self, play: Play, real_dice: bool) -> Sequence[Step]:
        """Whoever rolled real dice for one shot is asked for the next."""
        return [self] if real_dice or not self.applies(play.table) else self.take(play, Reply())


class LuckBetweenShots(LuckAfterMiss, tag="seventh.luck_between_shots"):
    """Holds back the next shot, whose question would otherwise withdraw this offer."""

    following: Shot

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        super().conclude(play, attempt)
        return self.following.follow(play, self.exchange.attack.roll.typed)


class Dived(Fact, tag="seventh.dived"):
    topic: ClassVar = "firearms"

    def told(self) -> Telling:
        return Telling(_("Dives for cover"), (_("it takes a Dodge roll, and costs the next attack"),), "quiet")


def can_dive(table: Table, who: str) -> bool:
    fighter, aboard = fighter_of(table, Fighter, who), Pacing.of(table).shelter(table, who) is not None
    return not (aboard or defenceless(table, who) or (fighter and "dive" in fighter.used))


class Dive(Ordeal, tag="seventh.dive"):
    roll: ClassVar = "defence"
    decides: ClassVar = True

    shot: Shot
    # The shooter's own dice, if they were typed with the attack.
    dice: int | None
    # The shooter has not been asked yet.
    shooter_rolls: bool
    # The keeper has forced the dive, and not merely the shot.
    overruled: bool = False

    def applies(self, table: Table) -> bool:
        return self.shot.applies(table)

    def question(self, table: Table) -> Question:
        dive = _("Dive for cover ({value})", value=table.get(Body, self.investigator).skill("dodge"))
        return Question(
            _("{name} takes aim", name=table.get(Body, self.shot.investigator).name),
            (Choice("none", _("Stand firm")), Choice("dodge", dive)),
            (self.shot.engagement.arm(table, Weapon).name, _("Diving costs the next attack.")),
            (Choice("defence", _("D100")),),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who = play.get(Body, self.investigator)
        if reply.choice != "dodge" or not (self.overruled or can_dive(play.table, who.id)):
            return self._shoot(play)
        play.tell_all(who, Dived())
        play.put(fighting(play, Fighter, who.id).dived(play.table))
        return self.judge(play, Attempt.throw(play, who, "dodge", name="defence"))

    def at_stake(self) -> Phrase:
        return _("to reach cover")

    def conclude(self, play: Play, attempt: Attempt) -> Sequence[Step]:
        attempt.tick(play)
        if attempt.check(play.get(Body, self.investigator)).success:
            play.put(fighting(play, Fighter, self.investigator).using("cover"))
        return self._shoot(play)

    def _shoot(self, play: Play) -> Sequence[Step]:
        if self.dice is not None:
            play.dice.set_aside(self.shot.investigator, "check", self.dice)
        return [self.shot] if self.shooter_rolls else self.shot.take(play, Reply())
