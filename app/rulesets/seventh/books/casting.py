"""Casting a spell, and believing in any of it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from app.dice.notation import Expression, parse
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.steps import Reply, Step
from app.engine.table import Table
from app.features.books.casting import Cast, CastSpell, spell_to_cast, take_hold
from app.features.books.library import known_spell
from app.refusal_codes import Code
from app.rulesets.percentile.books.spells import Paid, Spell
from app.rulesets.percentile.fights.combat import Blow
from app.rulesets.percentile.fights.order import take_round
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.sanity import pay_sanity
from app.rulesets.seventh.fights.wounds import hurt
from app.rulesets.seventh.rolls.checks import Check, Difficulty
from app.rulesets.seventh.rolls.edges import Edges
from app.rulesets.seventh.rolls.skill_rolls import SkillRoll
from app.rulesets.seventh.sheets.sheet import Sheet
from app.words import Phrase, _

MYTHOS = Cause(is_mythos=True)


def pay(play: Play, caster: str, spell: Spell, times: int = 1) -> Sequence[Step]:
    sheet = play.get(Sheet, caster)
    magic, power = (times * cost for cost in spell.roll_costs(play, caster))
    blood = max(0, magic - sheet.magic_points)
    fact = Paid(magic_points=magic - blood, hit_points=blood, power=power, times=times).within(sheet)
    sheet = play.put(sheet.adjusted("magic_points", -magic).adjusted("POW", -power))
    if magic or power:
        play.tell_player(sheet, fact)
    steps = hurt(play, sheet, Blow(blood, armour_counts=False)) if blood else ()
    sheet = play.get(Sheet, caster)
    if spell.sanity == "0" or sheet.dead:
        return steps
    return [*steps, *pay_sanity(play, sheet, parse(spell.sanity), MYTHOS, times)]


class FirstCasting(SkillRoll, tag="seventh.first_casting"):
    occasion: ClassVar = "casting"

    skill: str = "POW"
    difficulty: Difficulty = "hard"
    spell: str

    def applies(self, table: Table) -> bool:
        calm = self.forced or not table.get(Sheet, self.investigator).in_bout
        return calm and super().applies(table) and table.find(Spell, self.spell) is not None

    def rolled(self, play: Play, check: Check) -> Sequence[Step]:
        spell, times = play.get(Spell, self.spell), 1
        if check.success or self.pushed:
            self.succeed(play, check)
            if not check.success:
                times += play.dice.roll(self.investigator, "backlash", parse("1D6")).total
                Edges.of(play.table).backlash(play, play.get(Sheet, self.investigator))
        else:
            failed = Cast(name=spell.name, worked=False)
            play.tell_player(play.get(Sheet, self.investigator), failed)
        return pay(play, self.investigator, spell, times)

    def succeed(self, play: Play, check: Check) -> None:
        take_hold(play, self.investigator, play.get(Spell, self.spell))


class CastSeventhSpell(CastSpell):
    """Cast a known spell: `magic_points`, `loss` and `power` for its costs, and the first time `check`."""

    def apply(self, play: Play) -> None:
        sheet = play.sheet(Sheet, self.investigator)
        spell = spell_to_cast(play, sheet, Spell, self.spell)
        if not sheet.believer:
            play.forbid(Code.CANNOT_CAST, _("{name} does not believe, and so cannot cast.", name=sheet.name))
        known = known_spell(play.table, sheet.id, spell.id)
        take_round(play, sheet)
        if known and known.cast_before:
            take_hold(play, sheet.id, spell)
            play.run(*pay(play, sheet.id, spell))
            return
        first = FirstCasting(investigator=sheet.id, spell=spell.id, forced=self.force)
        if play.by_keeper:
            play.run(first)
        else:
            play.take(first, Reply())


class BeliefChanged(Fact, tag="seventh.belief_changed"):
    believer: bool

    def told(self) -> Telling:
        if self.believer:
            return Telling(_("Comes to believe"), (_("loses as much Sanity as they know of the Mythos"),), "mad")
        return Telling(_("Does not believe in the Mythos"), tone="quiet")


class SetBelief(Command):
    """A non-believer reads at no cost in Sanity, and pays for it all on coming to believe."""

    label: ClassVar[Phrase] = _("Changing a belief")

    type: Literal["set_belief"] = "set_belief"
    investigator: Id
    believer: bool

    def apply(self, play: Play) -> None:
        sheet, fact = play.get(Sheet, self.investigator), BeliefChanged(believer=self.believer)
        if self.believer and not sheet.believer and sheet.in_bout:
            play.forbid(
                Code.IN_BOUT, _("No Sanity is lost during a bout, so belief would come free. End the bout first.")
            )
        if sheet.believer != self.believer:
            sheet = play.put(sheet.but(believer=self.believer))
            play.tell_player(sheet, fact)
            if self.believer and sheet.insanity != "permanent":
                play.run(*pay_sanity(play, sheet, Expression(plus=sheet.mythos), MYTHOS))
