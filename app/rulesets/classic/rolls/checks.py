"""Rolling a skill or a characteristic, and the resistance roll."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from app.dice.rolling import Roll
from app.engine.commands import KEEPER_OR_PLAYER, GroupCommand
from app.engine.journal import Fact, Telling, percentile_shown, percentile_thrown
from app.engine.models.fields import WHOLE, Id, Name, Offset
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Question, Reply, Step
from app.engine.table import Table
from app.features.board.finds import clue_at_stake, earn_clue
from app.features.rolls.asking import ROLL, RollSeen, roll_or_ask
from app.refusal_codes import Code
from app.rulesets.classic.rolls.chances import LEVELS, Chance, Level, level, resistance
from app.rulesets.classic.sheets.body import ClassicBody, arms_for, chance_at
from app.rulesets.classic.sheets.sheet import Sheet
from app.rulesets.percentile.rolls.rolls import CHECK_DIE, against, as_believed, can_roll, rollable, tick
from app.rulesets.percentile.rolls.skill_names import skill_to_roll
from app.rulesets.percentile.sheets.characteristics import CHARACTERISTICS
from app.words import Phrase, Term, Words, _

Multiple = Annotated[int, Field(ge=1, le=10), WHOLE]


class Rolled(Fact, tag="classic.rolled"):
    topic: ClassVar = "rolls"

    name: Term | str
    roll: Roll
    chance: Chance
    secret: bool = False
    # For the keeper, when the player's sheet shows another value.
    believed: int | None = None

    @property
    def skill_rolled(self) -> Term | str:
        return self.name

    def told(self) -> Telling:
        result = level(self.roll.total, self.chance.value)
        why = [against(self.chance.value), *self.chance.told(), *percentile_shown(self.roll)]
        why += [_("secret")] if self.secret else []
        if self.believed is not None:
            why.append(as_believed(LEVELS[level(self.roll.total, self.believed)], self.believed))
        text = _("{skill}: {verdict}", skill=self.name, verdict=LEVELS[result])
        throw = percentile_thrown(self.roll, "critical" if result == "special" else None)
        return Telling(text, tuple(why), "bad" if result == "failure" else "good", self.roll.total, throw=throw)


class Result(NamedTuple):
    roll: Roll
    level: Level

    @property
    def success(self) -> bool:
        return self.level != "failure"


def attempt(
    play: Play,
    who: ClassicBody,
    skill: str,
    chance: Chance,
    name: str = "check",
    secret: bool = False,
    spoiled_from: int = 101,
) -> Result:
    """A roll that is spoiled, as by a jam, earns no tick."""
    roll = play.dice.percentile(who.id, name)
    seen = chance.but(skill=play.believed(who).number(skill).current)
    true, believed = Result(roll, level(roll.total, chance.value)), Result(roll, level(roll.total, seen.value))
    fact = Rolled(name=who.number(skill).name, roll=roll, chance=chance)
    if secret:
        # It earns no tick, which would give it away.
        play.tell(who, fact.but(secret=True))
        return true
    both_sides = fact if seen == chance else fact.but(believed=seen.value)
    play.tell(who, both_sides, fact.but(chance=seen), RollSeen(skill=fact.name, success=believed.success))
    if roll.total < spoiled_from:
        tick(play, who.id, skill, true.success, believed.success)
    return true


def explained(chance: Chance) -> tuple[Words, ...]:
    return against(chance.value), *chance.told()


class SkillRoll(Step, tag="classic.skill_roll"):
    asks: ClassVar = "player"
    roll: ClassVar = "check"

    skill: str
    modifier: int = 0
    times: int = 5
    left_hand: bool = False
    secret: bool = False
    forced: bool = False
    clue: str | None = None

    def applies(self, table: Table) -> bool:
        return can_roll(table, self.investigator, self.skill, self.forced)

    def chance(self, who: ClassicBody) -> Chance:
        chance = chance_at(who, self.skill, arms_for(self.skill, self.left_hand))
        return chance.with_("multiple", times=self.times if self.skill in CHARACTERISTICS else 1).with_(
            "keeper", self.modifier
        )

    def question(self, table: Table) -> Question:
        who = table.get(ClassicBody, self.investigator)
        title = _("Roll {skill}", skill=who.number(self.skill).name)
        return Question(title, ROLL, explained(self.chance(who)), CHECK_DIE)

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        who = play.get(ClassicBody, self.investigator)
        return self.rolled(play, attempt(play, who, self.skill, self.chance(who), secret=self.secret).success)

    def rolled(self, play: Play, success: bool) -> Sequence[Step]:
        """The steps that follow the roll."""
        if success:
            earn_clue(play, self.investigator, self.clue)
        return ()


class ClassicCheck(GroupCommand):
    """Roll a skill, Idea, Luck, Know or a characteristic (`check`). A player rolls at once; the keeper may ask."""

    label: ClassVar[Phrase] = _("A skill roll")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    cue_kind: ClassVar = "roll"
    cue_label: ClassVar = ("skill",)

    type: Literal["skill_check"] = "skill_check"
    skill: Name
    modifier: Offset = 0
    times: Multiple = Field(default=5, description="For a characteristic.")
    left_hand: bool = Field(default=False, description="With hit locations: it spares a wounded right arm.")
    secret: bool = False
    clue: Id | None = Field(default=None, description="A page, revealed to whoever passes. For the keeper only.")

    def apply(self, play: Play) -> None:
        if not (party := self.able(play, Sheet)):
            return
        skill = skill_to_roll(play, party, self.skill, self.force)
        shared = self.model_dump(include={"modifier", "times", "left_hand", "secret"})
        shared["clue"] = clue_at_stake(play, self.clue)
        steps = [SkillRoll(investigator=s.id, skill=rollable(s, skill), forced=self.force, **shared) for s in party]
        if len(party) == 1 and steps[0].skill != "dodge" and not play.by_keeper and (reason := party[0].dazed()):
            play.forbid(Code.UNABLE, reason)
        roll_or_ask(play, party[0].number(skill).name, steps, self.secret)


class Resisted(Fact, tag="classic.resisted"):
    """Only the keeper has the figures, one of which is not the player's to know."""

    topic: ClassVar = "opposed"

    success: bool
    roll: Roll | None
    figures: tuple[int, int] | None = None

    def told(self) -> Telling:
        why: list[Words] = []
        if self.figures:
            active, passive = self.figures
            why += [_("{active} on {passive}", active=active, passive=passive), against(resistance(active, passive))]
        why += percentile_shown(self.roll) if self.roll else [_("a foregone conclusion")]
        text = _("Resistance roll: {verdict}", verdict=LEVELS["success" if self.success else "failure"])
        return Telling(text, tuple(why), "plain", self.roll.total if self.roll else None)


def resist(play: Play, who: str, active: int, passive: int, name: str = "check") -> Resisted:
    """Whether the active side prevails."""
    chance = resistance(active, passive)
    roll = play.dice.percentile(who, name) if 0 < chance < 100 else None
    return Resisted(success=roll.total <= chance if roll else chance > 0, roll=roll, figures=(active, passive))
