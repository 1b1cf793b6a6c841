"""Creatures and other characters, with rolled or fixed characteristics."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from app.dice.loss import parse_loss
from app.dice.notation import parse
from app.dice.rolling import roll
from app.engine.commands import Made
from app.engine.models.fields import WHOLE, DiceText, Label, Lines, Score
from app.engine.play import Play
from app.engine.table import Table
from app.features.fights import creatures
from app.features.fights.bestiary import AddSpecies
from app.features.fights.weapons import model_named
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.fights.combat import PercentileCombat
from app.rulesets.percentile.fights.moves import FASTEST, GAITS, Gait, read_moves
from app.rulesets.percentile.fights.weapons import Weapon, read_blow
from app.rulesets.percentile.fights.wounds import Amount
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.body import Body
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS, Key, bonus_shown
from app.rulesets.percentile.sheets.skill_list import skill_in_a_list
from app.words import Words, _, ngettext

LARGEST_CHARACTERISTIC = 9999
MOST_ARMOUR = 999
MOST_ATTACKS = 20

_ATTACK = re.compile(r"(?P<name>.+?)[\s:,]+(?P<chance>[0-9]{1,3})\s*%(?P<rest>.*)")


_SKILL = re.compile(r"(?P<name>.+?)[\s:]+(?P<value>[0-9]{1,3})\s*%?")


class Creature(Body, creatures.Creature):
    # Its Move by each way of moving, from its species.
    moves: dict[Gait, int] = {}

    @property
    def move(self) -> int | None:
        return self.moves.get("foot", super().move)

    def figures(self) -> Sequence[Words]:
        numbers = [each for each in self.characteristic_numbers() if each.current]
        return [
            *(_("{name} {value}", name=each.name, value=each.current) for each in numbers),
            _("{name} {by}", name=self.rules.bonus_name, by=bonus_shown(self.damage_bonus)),
            _("{name} {value}%", name=self.rules.skills.name("dodge"), value=self.skill("dodge")),
            ngettext("{n} attack a round", "{n} attacks a round", self.attacks_per_round),
            *self.rules.creature_figures(self),
            *(_("Move {n} {how}", n=move, how=GAITS[gait]) for gait, move in self.moves.items()),
        ]


class Species(creatures.Species, tag="percentile.species"):
    # Numbers or dice.
    characteristics: dict[Key, str]
    hit_points: str
    # Dice are rolled for each one that is brought on.
    armour: int | str
    dodge: int | None
    attacks: tuple[str, ...]
    attacks_per_round: int
    loss: str
    is_mythos: bool
    # As they were typed.
    move: str = ""
    skills: tuple[str, ...] = ()

    def figures(self) -> Sequence[Words]:
        armour = [_("armour {n}", n=self.armour)] if self.armour else []
        return [*self.attacks, *armour, *([_("{dice} Sanity", dice=self.loss)] if self.loss else [])]

    def horror(self) -> Mapping[str, object] | None:
        if not self.loss:
            return None
        return {"type": "sanity_check", "loss": self.loss, "source": self.name, "is_mythos": self.is_mythos}

    def spawn(self, play: Play, name: str) -> Creature:
        rules, chance = PercentileRules.of(play.table), play.dice.chance
        dice = {**rules.dice, **{key: parse(text) for key, text in self.characteristics.items()}}
        attacks = [read_attack(play.table, line) for line in self.attacks]
        skills = dict(read_skill(play.table, line) for line in self.skills)
        dodge = {} if self.dodge is None else {"dodge": self.dodge}
        creature = (
            PercentileCombat.of(play.table)
            .creature(
                name=name,
                species=self.id,
                characteristics={key: max(0, roll(dice[key], chance).total) for key in CHARACTERISTICS},
                skills=skills | {weapon.skill: value for weapon, value in attacks} | dodge,
                moves=read_moves(self.move),
                hit_points=0,
                armour=self.armour if isinstance(self.armour, int) else max(0, roll(parse(self.armour), chance).total),
                attacks_per_round=self.attacks_per_round,
            )
            .bound_to(rules)
        )
        points = max(1, roll(parse(self.hit_points), chance).total if self.hit_points else creature.most_hit_points)
        creature = play.add(creature.but(hit_points=points, full_hit_points=points))
        for weapon, _value in attacks:
            play.add(weapon.but(owner=creature.id))
        return creature


def read_skill(table: Table, line: str) -> tuple[str, int]:
    if (match := _SKILL.fullmatch(line)) is None:
        reason = _("“{text}” is not a skill. Write its name and its value: Climb 60%.", text=line)
        raise Refusal(Code.NOT_A_SKILL, reason, field="skills")
    return skill_in_a_list(PercentileRules.of(table).skills, match["name"]), int(match["value"])


def read_attack(table: Table, line: str) -> tuple[Weapon, int]:
    """`Claws 45% 1D6+DB`. The attack is a skill of its own, named like it."""
    match = _ATTACK.fullmatch(line)
    rest = read_blow(match["rest"], "attacks") if match else None
    if not (match and rest):
        reason = _("“{text}” is not an attack. Write its name, chance and damage: Claws 45% 1D6+DB.", text=line)
        raise Refusal(Code.NOT_AN_ATTACK, reason, field="attacks")
    name, model = match["name"], model_named(table, match["name"])
    given = {"damage": rest.damage or "0", "bonus": rest.bonus}
    if isinstance(model, Weapon):
        return model.but(skill=name, **given if rest.damage else {}), int(match["chance"])
    # Under its own key, a Grapple or a Throw follows the rules for one.
    skill = PercentileRules.of(table).skills.key(name)
    weapon = Weapon(name=name, skill=skill, kind="hands", damage="0", pointed=rest.impales)
    return weapon.but(**given), int(match["chance"])


class AddPercentileSpecies(AddSpecies):
    """Write a creature or a character in the bestiary, or with `species` rewrite one."""

    characteristics: dict[Key, Amount] = Field(default={}, description="Numbers or dice. Left out, a human's dice.")
    hit_points: Amount = Field(default="", description="Blank, they follow from CON and SIZ.")
    armour: Annotated[DiceText, BeforeValidator(str, json_schema_input_type=Score | DiceText)] = Field(
        default="0", description="A number or dice."
    )
    dodge: Score | None = None
    attacks: Annotated[Lines, Field(max_length=MOST_ATTACKS)] = Field(
        default=(), description="Like `Claws 45% 1D6+DB`, `Horn 30% 1D8 impales`, or a model's name: `Knife 40%`."
    )
    attacks_per_round: Annotated[int, Field(ge=1, le=MOST_ATTACKS), WHOLE] = 1
    loss: DiceText = Field(default="", description="For seeing it, such as `0/1D6`.")
    is_mythos: bool = False
    move: Annotated[Label, BeforeValidator(str, json_schema_input_type=Score | Label)] = Field(
        default="", description="Like `8`, or `7/11 flying`. Blank, it is worked out as for a human."
    )
    skills: Lines = Field(default=(), description="For chases, like `Climb 60%`.")

    def apply(self, play: Play) -> Made:
        for line in self.attacks:
            read_attack(play.table, line)
        for line in self.skills:
            read_skill(play.table, line)
        if self.move and not read_moves(self.move):
            reason = _("Write a number up to {most}, or several like 7/11 flying.", most=FASTEST)
            raise Refusal(Code.INVALID, reason, field="move")
        armour = _read(self.armour or "0", "armour", MOST_ARMOUR)
        return self.write(
            play,
            Species,
            characteristics={key: _read(text, f"characteristics.{key}") for key, text in self.characteristics.items()},
            hit_points=self.hit_points and _read(self.hit_points, "hit_points"),
            armour=int(armour) if armour.isdecimal() else armour,
            loss=self.loss and str(parse_loss(self.loss)),
        )


def _read(text: str, field: str, most: int = LARGEST_CHARACTERISTIC) -> str:
    try:
        dice = parse(text)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.reason, field=field) from None
    if dice.most < 0:
        raise Refusal(Code.INVALID, _("This must be dice, or a number from 0 to {most}.", most=most), field=field)
    if dice.most > most:
        raise Refusal(Code.TOO_MANY_DICE, _("This can reach {most} at most.", most=most), field=field)
    return str(dice)
