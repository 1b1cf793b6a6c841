"""A weapon's figures and its state."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Self

from app.dice.loss import parse_cost
from app.dice.notation import Expression, parse
from app.engine.characters import Character, Investigator
from app.engine.play import Play
from app.engine.steps import Choice
from app.engine.table import Table
from app.engine.things import Visibility
from app.features.fights import weapons
from app.features.fights.order import Fighter
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.sheets.body import Body
from app.words import Phrase, Term, Words, _, ngettext

Kind = Literal["hands", "blunt", "blade", "handgun", "rifle", "shotgun", "automatic"]
Mechanism = Literal["revolver", "cylinder", "bolt", "barrels", "tube", "magazine"]
Share = Literal["none", "half", "full"]
State = Literal["sound", "jammed", "stuck", "dropped", "broken"]

KINDS: dict[Kind, Phrase] = {
    "hands": _("part of the body"),
    "blunt": _("blunt"),
    "blade": _("blade"),
    "handgun": _("handgun"),
    "rifle": _("rifle"),
    "shotgun": _("shotgun"),
    "automatic": _("automatic fire"),
}
MECHANISMS: dict[Mechanism, Phrase] = {
    "revolver": _("revolver"),
    "cylinder": _("removable cylinder"),
    "bolt": _("bolt action, with clips"),
    "barrels": _("break-open barrels"),
    "tube": _("lever or pump"),
    "magazine": _("magazine"),
}
STATES: dict[State, Phrase] = {
    "jammed": _("jammed"),
    "stuck": _("stuck in the wound"),
    "dropped": _("out of hand"),
    "broken": _("broken"),
}
_REMEDIES: dict[State, Phrase] = {
    "jammed": _("Clear the jam"),
    "stuck": _("Pull it free"),
    "dropped": _("Pick it up"),
    "broken": _("Mend it"),
}
MOST_BANDS = 3


class Weapon(weapons.Weapon, tag="percentile.weapon"):
    visibility: ClassVar = Visibility(
        owner=(
            *("name", "skill", "kind", "damage", "bonus", "hit_points", "size"),
            *("range", "shots", "capacity", "loaded", "spare", "malfunction", "mechanism"),
        )
    )

    kind: Kind
    # Dice, or for a shotgun dice for each range band: `4D6/2D6/1D6`.
    damage: str
    bonus: Share = "none"
    state: State = "sound"
    # Whose wound it is stuck in.
    stuck_in: str | None = None
    # What it can take in parries, and its SIZ when thrown.
    hit_points: int = 10
    size: int = 1
    # A part of the body that impales, such as a horn.
    pointed: bool = False

    # For a firearm. The range is in metres.
    range: int = 0
    shots: int = 1
    capacity: int = 0
    loaded: int = 0
    # None when nobody counts.
    spare: int | None = None
    malfunction: int = 100
    mechanism: Mechanism | None = None
    # Shots until it wears out, which only the keeper knows.
    silencer: int | None = None
    # Rounds until the attempt to clear its jam.
    clearing: int = 0

    @property
    def is_firearm(self) -> bool:
        return self.kind in ("handgun", "rifle", "shotgun", "automatic")

    @property
    def impales(self) -> bool:
        return self.pointed if self.is_natural else self.kind in ("blade", "handgun", "rifle", "automatic")

    @property
    def is_natural(self) -> bool:
        return self.kind == "hands"

    @property
    def jams(self) -> bool:
        """Whether a malfunction jams it. In other guns it is only a dud round."""
        return self.mechanism in ("tube", "magazine")

    @property
    def loads_whole(self) -> bool:
        return self.mechanism in ("cylinder", "bolt", "magazine")

    @property
    def handling(self) -> str:
        return f"{self.kind} {'firearm' if self.is_firearm else 'melee'}"

    def dropped(self, table: Table) -> Self:
        """Drop a weapon. Outside a fight it is picked up again at no cost."""
        if self.state in ("jammed", "broken"):
            return self.but(clearing=0)
        return self.but(state="dropped" if table.owned(Fighter, self.owner or "") else "sound", stuck_in=None)

    def settle(self, play: Play) -> None:
        super().settle(play)
        if self.stuck_in and (blade := play.table.find(Weapon, self.id)):
            if blade.state != "stuck":
                play.put(blade.but(stuck_in=None))
            elif not play.table.find(Body, self.stuck_in):
                play.put(blade.dropped(play.table))
        # Handed on, it may call for a skill that only its last owner had written down.
        holder = play.table.find(Body, self.owner) if self.id in play.changes and not play.is_rewinding else None
        if holder and not holder.is_skill(self.skill) and play.table.find(Investigator, holder.id):
            play.put(holder.but(skills={**holder.skills, self.skill: holder.skill(self.skill)}))

    def dice(self, band: int = 0) -> Expression:
        bands = self.damage.split("/")
        return parse(bands[min(band, len(bands) - 1)])

    def figures(self, holder: Character, keeper: bool) -> Sequence[Words]:
        assert isinstance(holder, Body)
        sign, short = "+½ " if self.bonus == "half" else "+", holder.rules.bonus_short
        bonus = "" if self.bonus == "none" else Term.of(lambda language: sign + short.said(language))
        said: list[Words] = [_("{value}%", value=holder.chance(self.skill))]
        said += [_("{dice}{bonus}", dice=self.damage, bonus=bonus)] if self.damage != "0" else []
        if self.is_firearm:
            said += [
                _("{n} m", n=self.range),
                _("{loaded}/{capacity} loaded", loaded=self.loaded, capacity=self.capacity),
            ]
            said += [] if self.spare is None else [_("{n} spare", n=self.spare)]
        if self.silencer:
            said.append(_("silencer, {n} shots left", n=self.silencer) if keeper else _("silencer"))
        if self.clearing:
            return [*said, ngettext("being cleared, {n} round left", "being cleared, {n} rounds left", self.clearing)]
        return [*said, STATES[self.state]] if self.state != "sound" else said

    def written_out(self, holder: Character) -> dict[str, object]:
        assert isinstance(holder, Body)
        return dict(self) | {"skill": holder.rules.skills.name(self.skill), "silencer": bool(self.silencer)}

    def readiness(self) -> Sequence[Words]:
        if self.clearing:
            return [ngettext("being cleared, {n} round left", "being cleared, {n} rounds left", self.clearing)]
        if self.state != "sound":
            return [STATES[self.state]]
        return [f"{self.loaded}/{self.capacity}"] if self.is_firearm else []

    def actions(self) -> Sequence[Choice]:
        if self.state != "sound":
            return [Choice("recover_weapon", _("Stop clearing") if self.clearing else _REMEDIES[self.state])]
        return [Choice("reload", _("Reload"))] if self.is_firearm and self.loaded < self.capacity else []

    def is_sound(self, table: Table) -> bool:
        return self.loaded <= self.capacity


def read_damage(text: str, field: str) -> str:
    bands = text.split("/")
    if len(bands) > MOST_BANDS:
        raise Refusal(Code.NOT_DICE, _("Damage has at most three range bands, like 4D6/2D6/1D6."), field=field)
    return "/".join(str(parse_cost(band, field)) for band in bands)
