"""The pool roll, with its aspects, effort, risks and facilités."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.commands import KEEPER_OR_PLAYER, Forecast, GroupCommand
from app.engine.journal import Fact, Telling, Throw
from app.engine.models.fields import WHOLE, Id, Name
from app.engine.models.tagged import READ_TAG, WRITE_TAG
from app.engine.play import Play
from app.engine.seats import Role
from app.engine.steps import Choice, Question, Reply, Step
from app.engine.table import Table
from app.features.afflictions.afflictions import gripping
from app.features.board.finds import clue_at_stake, earn_clue
from app.features.rolls.asking import ROLL, RollSeen, Usable, roll_or_ask
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.rolls.aspects import Asset, as_flaw, named, usable
from app.rulesets.metal.rolls.pools import Pool, chance
from app.rulesets.metal.sheets.sheet import Sheet, known_skills, skill_name
from app.rulesets.metal.sheets.skills import known_skill
from app.words import Phrase, Term, Words, _, ngettext, signed

MOST_RISKS_OFFERED = 5

Aspects = Annotated[tuple[Name, ...], Field(max_length=20, description="Aspects and flaws.")]


def verdict(pool: Pool) -> Phrase:
    if pool.success:
        return ngettext("success, {n} quality", "success, {n} qualities", pool.qualities)
    return _("critical failure") if pool.critical_failure else _("failure")


class PoolRolled(Fact, tag="metal.pool_rolled"):
    topic: ClassVar = "rolls"

    name: Term | str
    pool: Pool
    aspects: tuple[Asset, ...] = ()
    difficulty: int = 0
    effort: int = 0
    typed: bool = False
    # For the keeper, when the player's screen shows another result.
    believed: Pool | None = None
    subject: str = ""

    @property
    def skill_rolled(self) -> Term | str:
        return self.name

    @property
    def is_notable(self) -> bool:
        """A roll that facilités saved is shown in a digest, because the failure before it is."""
        return self.pool.facilites > 0

    def told(self) -> Telling:
        pool = self.pool
        why: list[Words] = [self.subject] if self.subject else []
        why += [_("dice: {faces}", faces=pool.faces), _("threshold {threshold}", threshold=pool.threshold)]
        why += [each.told() for each in self.aspects]
        extras = (
            (self.difficulty, _("difficulty {dice}", dice=signed(self.difficulty))),
            (pool.risks and not pool.facilites, ngettext("{n} risk", "{n} risks", pool.risks)),
            (pool.facilites, ngettext("{n} facilité", "{n} facilités", pool.facilites)),
            (self.effort, _("{n} effort spent", n=self.effort)),
            (self.typed, _("real dice")),
        )
        why += [phrase for shown, phrase in extras if shown]
        if self.believed:
            why.append(
                _(
                    "their screen says {verdict}, against {value}",
                    verdict=verdict(self.believed),
                    value=self.believed.threshold,
                )
            )
        text = _("{skill}: {verdict}", skill=self.name, verdict=verdict(pool))
        throw = None if self.typed or pool.facilites else Throw("pool", pool.faces)
        return Telling(text, tuple(why), "good" if pool.success else "bad", pool.total, throw=throw)


class PoolRoll(Step):
    asks: ClassVar = "player"
    roll: ClassVar = "pool"

    using: tuple[str, ...] = ()
    difficulty: int = 0
    risks: int = 0
    secret: bool = False
    forced: bool = False

    @abstractmethod
    def name(self, table: Table) -> Term | str: ...

    @abstractmethod
    def base_dice(self, sheet: Sheet) -> int: ...

    def subject(self, table: Table) -> str:
        """What it is about, for the journal."""
        return ""

    def worth_saving(self, eased: Pool) -> bool:
        return True

    def imposed(self, table: Table, sheet: Sheet) -> Sequence[str]:
        """Flaws that count whether or not the player brings them in."""
        return ()

    def handicaps(self, table: Table, sheet: Sheet) -> tuple[Phrase, ...]:
        """Why the pool is smaller than its player would count it."""
        imposed = named(table, sheet, self.imposed(table, sheet))
        return tuple(_("{name} {by}, while in its grip", name=each.name, by=signed(each.dice)) for each in imposed)

    def conclude(self, play: Play, pool: Pool) -> None:
        """What the final result does."""

    def applies(self, table: Table) -> bool:
        return self.forced or not table.get(Sheet, self.investigator).unable()

    def most_aspects(self, sheet: Sheet) -> int:
        return sheet.rules.most_aspects

    def too_many_aspects(self, table: Table, sheet: Sheet) -> Phrase | None:
        if sum(not each.flaw for each in self.assets(table, sheet)) > (most := self.most_aspects(sheet)):
            return ngettext("This roll takes {n} aspect at most.", "This roll takes {n} aspects at most.", most)
        return None

    def assets(self, table: Table, sheet: Sheet) -> tuple[Asset, ...]:
        return named(table, sheet, (*self.using, *self.imposed(table, sheet)))

    def size(self, table: Table, sheet: Sheet) -> int:
        return (
            self.base_dice(sheet) + sum(each.dice for each in self.assets(table, sheet)) + self.difficulty - self.risks
        )

    def could_be_rolled(self, table: Table) -> bool:
        """Whether the pool has any dice, as it is or with its player's best aspect."""
        sheet = table.get(Sheet, self.investigator)
        best = 0 if self.using else max((each.dice for each in usable(table, sheet)), default=0)
        return self.size(table, sheet) + max(0, best) > 0

    def effort(self, table: Table, sheet: Sheet) -> int:
        return sheet.rules.aspect_effort * max(0, sum(not each.flaw for each in self.assets(table, sheet)) - 1)

    def replied(self, table: Table, reply: Reply) -> "PoolRoll":
        risks = int(reply.choice.removeprefix("risks_")) if reply.choice else self.risks
        return self.but(using=reply.using or self.using, risks=risks)

    def question(self, table: Table) -> Question:
        sheet = table.get(Sheet, self.investigator)
        # The first is the one that a page shows chosen.
        risks = dict.fromkeys((self.risks, *range(1 + MOST_RISKS_OFFERED)))
        return Question(
            title=_("Roll {skill}", skill=self.name(table)),
            choices=ROLL,
            text=(_("difficulty {dice}", dice=signed(self.difficulty)),) if self.difficulty else (),
            dice=(Choice("pool", _("Faces")),),
            others=tuple(Choice(f"risks_{n}", str(n)) for n in risks),
            usable=self._usable(table, sheet),
            dial=_("Risks"),
        )

    def _usable(self, table: Table, sheet: Sheet) -> tuple[Usable, ...]:
        """The aspects on offer. Those that already count come first, so that a long list does not hide them."""
        assets, names = usable(table, sheet), (*self.using, *self.imposed(table, sheet))
        counted = [each for each in assets if any(map(each.answers_to, names))]
        full = bool(self.using) and sum(not each.flaw for each in counted) >= self.most_aspects(sheet)
        return (
            *(Usable(each.key, each.told(), counted=True) for each in counted),
            *(Usable(each.key, each.told(), no_room=full and not each.flaw) for each in assets if each not in counted),
        )

    def foresee(self, table: Table, reply: Reply) -> Sequence[Forecast]:
        roll, sheet = self.replied(table, reply), table.get(Sheet, self.investigator)
        if too_many := roll.too_many_aspects(table, sheet):
            return [Forecast(sheet.name, (), (too_many,))]
        size = max(0, roll.size(table, sheet))
        figures = (
            (_("Dice"), size),
            (_("Threshold"), sheet.threshold),
            (_("Effort spent"), roll.effort(table, sheet)),
            (_("Success"), chance(size, sheet.threshold)),
            (_("With facilités"), chance(size, sheet.threshold, sheet.rules.facilite)),
        )
        return [Forecast(sheet.name, figures, roll.handicaps(table, sheet))]

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        roll = self.replied(play.table, reply)
        fact, seen = roll.throw(play)
        roll.report(play, fact, seen)
        if (eased := seen.eased()) and roll.worth_saving(eased) and not roll.secret:
            return [OfferFacilites(investigator=roll.investigator, first=roll, fact=fact, seen=seen)]
        roll.conclude(play, fact.pool)
        return ()

    def throw(self, play: Play) -> tuple[PoolRolled, Pool]:
        """The true roll, and the pool as its player sees it."""
        sheet = play.get(Sheet, self.investigator)
        believed, assets = sheet if self.secret else play.believed(sheet), self.assets(play.table, sheet)
        if too_many := self.too_many_aspects(play.table, sheet):
            play.forbid(Code.TOO_MANY_ASPECTS, too_many)
        size, seen_size = (max(0, self.size(play.table, each)) for each in (sheet, believed))
        if not seen_size and (self.risks or self.needs_dice(play)):
            raise Refusal(Code.NO_DICE, _("That leaves {name} no dice to roll.", name=sheet.name))
        roll = play.dice.pool(sheet.id, "pool", seen_size)
        # The dice that a player does not know they have are rolled out of their sight.
        faces = (*roll.faces, *play.dice.pool(sheet.id, "unseen", size - seen_size).faces)[:size]
        pool = Pool(faces, sheet.threshold, self.risks, facilite=sheet.rules.facilite)
        # Effort spent would give a secret roll away.
        effort = 0 if self.secret else _spend_effort(play, sheet, self.effort(play.table, sheet))
        fact = PoolRolled(
            name=self.name(play.table),
            pool=pool,
            aspects=assets,
            difficulty=self.difficulty,
            effort=effort,
            typed=roll.typed,
        )
        return fact.but(subject=self.subject(play.table)), replace(pool, faces=roll.faces, threshold=believed.threshold)

    def needs_dice(self, play: Play) -> bool:
        """A player who chooses an empty pool is refused. When Lucid rolls for them, it just fails."""
        return not play.by_keeper

    def report(self, play: Play, fact: PoolRolled, seen: Pool) -> None:
        sheet = play.get(Sheet, self.investigator)
        if self.secret:
            play.tell(sheet, fact)
        else:
            both_sides = fact if seen == fact.pool else fact.but(believed=seen)
            play.tell(sheet, both_sides, fact.but(pool=seen), RollSeen(skill=fact.name, success=seen.success))


class OfferFacilites(Step, tag="metal.offer_facilites"):
    asks: ClassVar = "player"

    first: Annotated[PoolRoll, WRITE_TAG, READ_TAG]
    fact: PoolRolled
    seen: Pool

    def applies(self, table: Table) -> bool:
        return self.first.applies(table)

    def question(self, table: Table) -> Question:
        eased = self.seen.eased() or self.seen
        ease = ngettext("{n} facilité: {verdict}", "{n} facilités: {verdict}", eased.facilites, verdict=verdict(eased))
        return Question(
            _("Save the roll?"),
            (Choice("accept", _("Keep the failure")), Choice("ease", ease)),
            (_("Each facilité trades an even die's quality for +{n}. Risks are lost.", n=eased.facilite),),
        )

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        pool = self.fact.pool
        if reply.choice and (seen := self.seen.eased()):
            pool = replace(pool, facilites=min(seen.facilites, pool.evens))
            self.first.report(play, self.fact.but(pool=pool, effort=0), seen)
        self.first.conclude(play, pool)
        return ()


def _spend_effort(play: Play, sheet: Sheet, cost: int) -> int:
    if cost > sheet.effort:
        play.forbid(
            Code.NO_EFFORT,
            _("Those aspects cost {cost} effort, and only {left} is left.", cost=cost, left=sheet.effort),
        )
    play.put(sheet.adjusted("effort", -cost))
    return cost


class SkillRoll(PoolRoll, tag="metal.skill_roll"):
    skill: str
    clue: str | None = None

    def name(self, table: Table) -> Term | str:
        return skill_name(table, self.skill)

    def base_dice(self, sheet: Sheet) -> int:
        return sheet.score(sheet.xp(self.skill))

    def imposed(self, table: Table, sheet: Sheet) -> Sequence[str]:
        return [as_flaw(each).key for each in gripping(table, sheet)]

    def conclude(self, play: Play, pool: Pool) -> None:
        if pool.success:
            earn_clue(play, self.investigator, self.clue)


class PoolCheck(GroupCommand):
    """Roll a skill (`pool`). A player rolls at once; the keeper may ask instead."""

    label: ClassVar[Phrase] = _("A skill roll")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER
    cue_kind: ClassVar = "roll"
    cue_label: ClassVar = ("skill",)

    type: Literal["pool_check"] = "pool_check"
    skill: Name
    using: Aspects = ()
    difficulty: Annotated[int, Field(ge=-7, le=1), WHOLE] = 0
    risks: Annotated[int, Field(ge=0, le=20), WHOLE] = 0
    secret: bool = False
    clue: Id | None = Field(default=None, description="A page, revealed to whoever passes. For the keeper only.")

    def apply(self, play: Play) -> None:
        clue = clue_at_stake(play, self.clue)
        party, skill = self.able(play, Sheet), known_skill(known_skills(play.table), self.skill)
        rolls = [self._roll(sheet.id, skill).but(clue=clue) for sheet in party]
        roll_or_ask(play, skill_name(play.table, skill), rolls, self.secret)

    def foresee(self, table: Table) -> Sequence[Forecast]:
        skill = known_skill(known_skills(table), self.skill)
        return [each for id in self.named(table) for each in self._roll(id, skill).foresee(table, Reply())]

    def _roll(self, investigator: str, skill: str) -> SkillRoll:
        shared = self.model_dump(include={"using", "difficulty", "risks", "secret"})
        return SkillRoll(investigator=investigator, skill=skill, forced=self.force, **shared)
