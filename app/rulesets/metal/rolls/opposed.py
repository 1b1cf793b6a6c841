"""Opposed rolls: each side against its own threshold, and more qualities wins. Casting is one, usually."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, Id, Label, Name
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.steps import Question, Reply
from app.engine.table import Table
from app.features.books.casting import Cast, CastSpell, spell_to_cast, take_hold
from app.features.rolls.asking import SOMEONE, roll_or_ask
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.books.library import MetalSpell
from app.rulesets.metal.horrors.tension import move_counter, tick_tension
from app.rulesets.metal.options import Small, options
from app.rulesets.metal.rolls.pools import Pool
from app.rulesets.metal.rolls.rolls import Aspects, PoolRolled, SkillRoll
from app.rulesets.metal.sheets.sheet import Sheet, known_skills
from app.rulesets.metal.sheets.skills import MYTHOS, known_skill
from app.words import Phrase, Term, _

Dice = Annotated[int, Field(ge=1, le=30), WHOLE]


class Stranger(Frozen):
    """Someone without a sheet, whose name and numbers only the keeper learns."""

    name: str
    dice: int
    threshold: int | None = None

    def roll(self, play: Play, name: str = "opposing", title: Term | None = None) -> int:
        roll = play.dice.pool("", name, self.dice)
        pool = Pool(roll.faces, self.threshold or options(play.table).thresholds[0])
        play.note(PoolRolled(name=title or self.name or SOMEONE, pool=pool, typed=roll.typed))
        return pool.qualities


class ContestEnded(Fact, tag="metal.contest_ended"):
    topic: ClassVar = "opposed"

    winner: Term | str | None
    # For the keeper.
    qualities: tuple[int, int] | None = None

    def told(self) -> Telling:
        why = (
            (_("qualities: {first} against {second}", first=self.qualities[0], second=self.qualities[1]),)
            if self.qualities
            else ()
        )
        if self.winner is None:
            return Telling(_("Opposed roll: a tie, and nothing changes"), why)
        return Telling(_("Opposed roll: {name} wins", name=self.winner), why)


def _judge(play: Play, first: str, rival: str | None, qualities: tuple[int, int], secret: bool) -> None:
    """`rival` is an investigator's name, or None for a stranger."""
    sheet, (mine, theirs) = play.get(Sheet, first), qualities
    seen = ContestEnded(winner=sheet.name if mine > theirs else (rival or SOMEONE) if theirs > mine else None)
    shown = None if secret else seen
    play.tell(sheet, seen.but(qualities=qualities), shown, shown)


class Challenge(SkillRoll, tag="metal.challenge"):
    stranger: Stranger | None = None
    opponent: str | None = None
    opponent_skill: str = ""

    def applies(self, table: Table) -> bool:
        return super().applies(table) and (self.opponent is None or table.find(Sheet, self.opponent) is not None)

    def needs_dice(self, play: Play) -> bool:
        return False

    def conclude(self, play: Play, pool: Pool) -> None:
        if self.stranger:
            _judge(play, self.investigator, None, (pool.qualities, self.stranger.roll(play)), self.secret)
        elif self.opponent:
            shared = self.model_dump(include={"secret", "forced"})
            reply = Riposte(
                investigator=self.opponent,
                skill=self.opponent_skill,
                first=self.investigator,
                to_beat=pool.qualities,
                **shared,
            )
            if self.secret:
                play.take(reply, Reply())
            else:
                play.run(reply)


class Riposte(SkillRoll, tag="metal.riposte"):
    first: str
    to_beat: int

    def applies(self, table: Table) -> bool:
        return super().applies(table) and table.find(Sheet, self.first) is not None

    def needs_dice(self, play: Play) -> bool:
        return False

    def conclude(self, play: Play, pool: Pool) -> None:
        _judge(play, self.first, play.get(Sheet, self.investigator).name, (self.to_beat, pool.qualities), self.secret)


class OpposedPools(Command):
    """An investigator (`pool`) against another, or against bare dice (`opposing`)."""

    label: ClassVar[Phrase] = _("An opposed roll")

    type: Literal["opposed_check"] = "opposed_check"
    investigator: Id
    skill: Name
    using: Aspects = ()
    opponent: Id | None = None
    opponent_skill: Name | None = Field(default=None, description="By default, the same skill.")
    opponent_name: Label = ""
    opponent_dice: Dice | None = None
    opponent_threshold: Small | None = None
    secret: bool = False

    def apply(self, play: Play) -> None:
        if self.opponent == self.investigator:
            raise Refusal(Code.SAME_SIDE, _("An opposed roll takes two."), field="opponent")
        for sheet in (play.get(Sheet, id) for id in (self.investigator, self.opponent) if id):
            if reason := sheet.unable():
                play.forbid(Code.UNABLE, reason)
        known = known_skills(play.table)
        challenge = Challenge(
            investigator=self.investigator,
            skill=known_skill(known, self.skill),
            using=self.using,
            opponent=self.opponent,
            opponent_skill=known_skill(known, self.opponent_skill or self.skill, "opponent_skill"),
            stranger=None if self.opponent else self._stranger(),
            secret=self.secret,
            forced=self.force,
        )
        roll_or_ask(play, challenge.name(play.table), [challenge], self.secret)

    def _stranger(self) -> Stranger:
        if self.opponent_dice is None:
            raise Refusal(Code.INVALID, _("Name another investigator, or give a value."), field="opponent_dice")
        return Stranger(name=self.opponent_name, dice=self.opponent_dice, threshold=self.opponent_threshold)


class Casting(SkillRoll, tag="metal.casting"):
    skill: str = MYTHOS
    spell: str
    target: Stranger | None

    def applies(self, table: Table) -> bool:
        return super().applies(table) and table.find(MetalSpell, self.spell) is not None

    def question(self, table: Table) -> Question:
        question = super().question(table)
        return replace(question, text=(table.get(MetalSpell, self.spell).name, *question.text))

    def conclude(self, play: Play, pool: Pool) -> None:
        spell = play.get(MetalSpell, self.spell)
        if pool.qualities > self.target.roll(play) if self.target else pool.success:
            take_hold(play, self.investigator, spell)
        else:
            failed = Cast(name=spell.name, worked=False)
            play.tell_player(play.get(Sheet, self.investigator), failed)
        move_counter(play, self.investigator, "fatigue", spell.fatigue, "spell")
        if spell.tension:
            tick_tension(play, play.get(Sheet, self.investigator), spell.tension)


class CastMetalSpell(CastSpell):
    """Cast a known spell: a Mythos roll (`pool`), against the target's (`opposing`) if it has dice."""

    using: Aspects = ()
    opponent_dice: Dice | None = None

    def apply(self, play: Play) -> None:
        sheet = play.sheet(Sheet, self.investigator)
        spell = spell_to_cast(play, sheet, MetalSpell, self.spell)
        target = Stranger(name="", dice=self.opponent_dice) if self.opponent_dice else None
        casting = Casting(investigator=sheet.id, spell=spell.id, using=self.using, target=target, forced=self.force)
        if not casting.could_be_rolled(play.table):
            raise Refusal(Code.NO_DICE, _("That leaves {name} no dice to roll.", name=sheet.name))
        play.withdraw(Casting, sheet.id)
        play.run(casting)
