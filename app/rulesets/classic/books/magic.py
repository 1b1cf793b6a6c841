"""Casting a spell, and fainting when the last magic point is spent."""

from app.dice.notation import parse
from app.engine.play import Play
from app.features.books.casting import CastSpell, spell_to_cast, take_hold
from app.refusal_codes import Code
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.books.spells import Paid, Spell
from app.rulesets.percentile.fights.order import take_round
from app.rulesets.percentile.fights.wounds import keep
from app.rulesets.percentile.horrors.losses import Cause
from app.rulesets.percentile.horrors.sanity import pay_sanity
from app.words import _


class CastClassicSpell(CastSpell):
    """Cast a known spell: `magic_points`, `loss` and `power` for its costs."""

    def apply(self, play: Play) -> None:
        sheet = play.sheet(Sheet, self.investigator)
        spell = spell_to_cast(play, sheet, Spell, self.spell)
        if reason := sheet.dazed():
            play.forbid(Code.CANNOT_CAST, reason)
        # Checked against what the caster believes, or a refusal would give a false number away.
        if parse(spell.magic_points).least > play.believed(sheet).magic_points:
            play.forbid(Code.CANNOT_CAST, _("{name} has too few magic points for that.", name=sheet.name))
        if parse(spell.power).least > sheet.characteristics["POW"]:
            play.forbid(Code.CANNOT_CAST, _("{name} has too little POW for that.", name=sheet.name))
        take_round(play, sheet)
        take_hold(play, sheet.id, spell)
        magic, power = spell.roll_costs(play, sheet.id)
        if magic or power:
            cost = Paid(magic_points=magic, power=power)
            play.tell(sheet, cost.within(sheet), cost.within(play.believed(sheet)))
        sheet = sheet.adjusted("magic_points", -magic).adjusted("POW", -power)
        sheet = keep(play, sheet.but(drained=True).with_due_conditions() if magic and not sheet.magic_points else sheet)
        if spell.sanity != "0":
            play.run(*pay_sanity(play, sheet, parse(spell.sanity), Cause(is_mythos=True)))
