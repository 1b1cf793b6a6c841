"""A weapon's figures and its state."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self, cast

from app.dice.loss import parse_cost
from app.dice.notation import SUM, Expression, normalise, parse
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

if TYPE_CHECKING:
    from app.rulesets.percentile.rules import PercentileRules

Kind = Literal["hands", "blunt", "blade", "handgun", "rifle", "shotgun", "automatic", "bow"]
Mechanism = Literal["revolver", "cylinder", "bolt", "barrels", "tube", "magazine", "single"]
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
    "bow": _("bow or sling"),
}
MECHANISMS: dict[Mechanism, Phrase] = {
    "revolver": _("revolver"),
    "cylinder": _("removable cylinder"),
    "bolt": _("bolt action, with clips"),
    "barrels": _("break-open barrels"),
    "tube": _("lever or pump"),
    "magazine": _("magazine"),
    "single": _("one shot at a time"),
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

# Set aside first, or `1D4+1/2DB` would read as two range bands.
_HALF = re.compile(r"(?:½|1[/⁄]2)\s*(?=db|bd|impact)", re.IGNORECASE)
_BLOW = re.compile(
    rf"[\s,]*(?P<dice>{SUM}(?:\s*/\s*{SUM})*?)?\s*(?:\+?\s*(?P<half>half\s*)?(?P<bonus>db|bd|impact))?"
    r"[\s,(]*(?P<impale>impales?|empale|i)?\)?"
)


class Weapon(weapons.Weapon, tag="percentile.weapon"):
    visibility: ClassVar = Visibility(
        owner=(
            *("name", "skill", "kind", "damage", "bonus", "hit_points", "size"),
            *("range", "shots", "capacity", "loaded", "spare", "malfunction", "mechanism", "loading"),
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
    # A part of the body or a bow that impales, such as a horn.
    pointed: bool = False
    # Whoever it hits loses 1D6 rounds.
    stuns: bool = False

    # For a firearm. The range is in metres.
    range: int = 0
    shots: int = 1
    capacity: int = 0
    loaded: int = 0
    # Spare ammunition, or None if it is not counted.
    spare: int | None = None
    malfunction: int = 100
    mechanism: Mechanism | None = None
    # The rounds that loading it takes, if they are not as usual, and those already spent. At 0 it is part of the shot.
    loading: int | None = None
    loaded_for: int = 0
    # Shots until it wears out, which only the keeper knows.
    silencer: int | None = None
    # Rounds until the attempt to clear its jam.
    clearing: int = 0

    @property
    def is_firearm(self) -> bool:
        """Whether it shoots. A bow follows the same rules."""
        return self.kind in ("handgun", "rifle", "shotgun", "automatic", "bow")

    @property
    def impales(self) -> bool:
        if self.kind in ("hands", "bow"):
            return self.pointed
        return not self.stuns and self.kind in ("blade", "handgun", "rifle", "automatic")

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
        # Its new holder may lack its skill, if that was its last owner's own.
        holder = play.table.find(Body, self.owner) if self.id in play.changes and not play.is_rewinding else None
        if isinstance(holder, Investigator) and (
            not holder.is_skill(self.skill) or holder.rules.skills.is_own(self.skill)
        ):
            play.put(holder.but(skills={**holder.skills, holder.held(self.skill): holder.skill(self.skill)}))
        if self.loaded < self.capacity and not self.loading and (gun := play.table.find(Weapon, self.id)):
            gun._top_up(play)

    def _top_up(self, play: Play) -> None:
        if not cast("PercentileRules", play.table.rules).counts_ammunition:
            play.put(self.but(loaded=self.capacity))
        elif self.loading == 0 and self.spare != 0:
            play.put(self.loaded_with(self.capacity - self.loaded))

    def loaded_with(self, most: int) -> Self:
        count = min(most, self.spare or most)
        return self.but(loaded=self.loaded + count, spare=self.spare and self.spare - count, loaded_for=0)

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
            said.append(_("{n} m", n=self.range))
        if self.is_firearm and (self.loading or holder.rules.counts_ammunition):
            said.append(_("{loaded}/{capacity} loaded", loaded=self.loaded, capacity=self.capacity))
            said += [] if self.spare is None else [_("{n} spare", n=self.spare)]
        if self.loading:
            said.append(ngettext("{n} round to load", "{n} rounds to load", self.loading - self.loaded_for))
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


class BlowRead(NamedTuple):
    # Blank if it has none.
    damage: str
    bonus: Share
    impales: bool


def read_blow(text: str, field: str) -> BlowRead | None:
    """`1D6+DB`, `4D6/2D6/1D6` or `1D8 impales`."""
    if (match := _BLOW.fullmatch(normalise(_HALF.sub("half ", text)))) is None:
        return None
    share: Share = "half" if match["half"] else "full" if match["bonus"] else "none"
    return BlowRead(read_damage(match["dice"], field) if match["dice"] else "", share, bool(match["impale"]))


def read_damage(text: str, field: str) -> str:
    bands = text.split("/")
    if len(bands) > MOST_BANDS:
        raise Refusal(Code.NOT_DICE, _("Damage has at most three range bands, like 4D6/2D6/1D6."), field=field)
    return "/".join(str(parse_cost(band, field)) for band in bands)
