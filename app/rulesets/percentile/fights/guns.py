"""Keeping a weapon in working order: ammunition, misfires, silencers, and getting it back."""

from typing import ClassVar, Literal

from app.dice.notation import parse
from app.engine.commands import KEEPER_OR_PLAYER, Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.seats import Role
from app.features.fights.order import fighter_of
from app.refusal import Forbidden, Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.combat import PercentileCombat
from app.rulesets.percentile.fights.order import Fighter, take_round
from app.rulesets.percentile.fights.weapons import STATES, State, Weapon
from app.rulesets.percentile.sheets.body import Body
from app.words import Phrase, Term, Words, _, ngettext

LOADED_IN_A_ROUND = 2

Event = Literal["dud", "jammed", "stuck", "dropped", "broken", "worn", "reloaded", "loading", "clearing", "sound"]


class WeaponChanged(Fact, tag="percentile.weapon_changed"):
    topic: ClassVar = "firearms"

    name: Term | str
    event: Event
    count: int | None = None

    def told(self) -> Telling:
        what: dict[str, Phrase] = {
            **{str(state): word for state, word in STATES.items()},
            "dud": _("a dud"),
            "worn": _("its silencer is worn out"),
            "reloaded": _("reloaded"),
            "loading": _("being loaded"),
            "clearing": _("being cleared"),
            "sound": _("fit for use"),
        }
        why: tuple[Words, ...] = ()
        if self.count is not None:
            why = (_("{n} loaded", n=self.count) if self.event == "reloaded" else _rounds(self.count),)
        good = self.event in ("reloaded", "loading", "clearing", "sound")
        return Telling(_("{name}: {value}", name=self.name, value=what[self.event]), why, "plain" if good else "bad")


def _rounds(count: int) -> Phrase:
    return ngettext("for {n} round", "for {n} rounds", count)


def note(play: Play, weapon: Weapon, event: Event, count: int | None = None) -> None:
    """Save a weapon's change and tell of it. Bare hands are not stored, and never change."""
    if play.table.find(Weapon, weapon.id):
        fact = WeaponChanged(name=play.put(weapon).name, event=event, count=count)
        play.tell(play.get(Body, weapon.owner), fact, fact, fact.but(count=None))


def disable(play: Play, weapon: Weapon, state: Literal["jammed", "stuck", "dropped", "broken"]) -> None:
    note(play, weapon.but(state=state, clearing=0), state)


def forbid_unusable(play: Play, weapon: Weapon, bullets: int = 1) -> None:
    if weapon.state != "sound":
        play.forbid(Code.WEAPON_UNUSABLE, _("{name} is {state}.", name=weapon.name, state=STATES[weapon.state]))
    if weapon.is_firearm and bullets and not weapon.loaded:
        play.forbid(Code.EMPTY, _("{name} is empty.", name=weapon.name))
    elif weapon.is_firearm and weapon.loaded < bullets:
        play.forbid(Code.EMPTY, _("{name} has only {n} left in it.", name=weapon.name, n=weapon.loaded))


def fire(play: Play, weapon: Weapon, roll: int, bullets: int = 1) -> bool:
    """Use up ammunition, and return whether the gun fired."""
    if roll >= weapon.malfunction:
        weapon = weapon.but(loaded=max(0, weapon.loaded - 1))
        if weapon.jams:
            disable(play, weapon, "jammed")
        else:
            note(play, weapon, "dud")
        return False
    life = weapon.silencer and max(0, weapon.silencer - bullets)
    fired = play.put(weapon.but(loaded=max(0, weapon.loaded - bullets), silencer=life or None))
    if life == 0:
        note(play, fired, "worn")
    return True


def work_at_jams(play: Play, who: Body, rounds: int | None = 1) -> None:
    """Spend rounds on clearing jammed guns. With `rounds=None`, clear them outright."""
    for weapon in play.table.owned(Weapon, who.id):
        if not weapon.clearing or who.unable():
            continue
        weapon = play.put(weapon.but(clearing=weapon.clearing - (rounds or weapon.clearing)))
        if not weapon.clearing:
            skill = max(who.rules.skills.stand_in("mechanical_repair"), weapon.skill, key=play.believed(who).skill)
            cleared = PercentileCombat.of(play.table).attempt(play, play.get(Body, who.id), skill)
            if cleared:
                note(play, weapon.but(state="sound"), "sound")
            else:
                note(play, weapon, "jammed")


class WeaponCommand(Command):
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    weapon: Id

    def in_hand(self, play: Play) -> tuple[Body, Weapon]:
        weapon = play.get(Weapon, self.weapon)
        return play.sheet(Body, weapon.owner or ""), weapon


class Reload(WeaponCommand):
    """In a fight, a round loads two cartridges or a magazine, and a musket takes several. Otherwise it is filled."""

    label: ClassVar[Phrase] = _("Reloading")

    type: Literal["reload"] = "reload"

    def apply(self, play: Play) -> None:
        who, weapon = self.in_hand(play)
        if (room := weapon.capacity - weapon.loaded) <= 0:
            raise Refusal(Code.FULL, _("{name} is full.", name=weapon.name))
        forbid_unusable(play, weapon, bullets=0)
        if weapon.spare == 0 and who.rules.counts_ammunition:
            play.forbid(Code.NO_AMMUNITION, _("There is no ammunition left for {name}.", name=weapon.name))
        hurried = fighter_of(play.table, Fighter, who.id) is not None and not weapon.loads_whole
        take_round(play, who)
        if hurried and (left := (weapon.loading or 0) - weapon.loaded_for - 1) > 0:
            note(play, weapon.but(loaded_for=weapon.loaded_for + 1), "loading", left)
            return
        loaded = weapon.loaded_with(min(room, LOADED_IN_A_ROUND) if hurried else room)
        note(play, loaded, "reloaded", loaded.loaded)


class RecoverWeapon(WeaponCommand):
    """Start or stop clearing a jam (1D6 `rounds`, then `check`), pull a blade free (`check`), pick up, or mend."""

    label: ClassVar[Phrase] = _("Recovering a weapon")

    type: Literal["recover_weapon"] = "recover_weapon"

    def apply(self, play: Play) -> None:
        who, weapon = self.in_hand(play)
        state: State = weapon.state
        if state == "sound":
            raise Refusal(Code.SOUND, _("Nothing is wrong with {name}.", name=weapon.name))
        if state == "broken" and not play.by_keeper:
            raise Forbidden(_("Only the keeper can do that."))
        if weapon.clearing:
            note(play, weapon.but(clearing=0), "jammed")
            return
        if state != "broken":
            take_round(play, who)
        if state == "jammed":
            rounds = play.dice.roll(who.id, "rounds", parse("1D6")).total
            note(play, weapon.but(clearing=rounds), "clearing", rounds)
        elif state == "stuck" and not PercentileCombat.of(play.table).attempt(play, who, weapon.skill):
            note(play, weapon, "stuck")
        else:
            note(play, weapon.but(state="sound", hit_points=max(1, weapon.hit_points)), "sound")
