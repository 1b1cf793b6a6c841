"""Spending skill points. An occupation's skills use up its points first, then those for interests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from app.engine.play import Play
from app.features.creation.person import out_of_range
from app.features.creation.stages import Stage, pick
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.percentile.creation.draft import PercentileDraft, credit_skill
from app.rulesets.percentile.rules import PercentileRules
from app.rulesets.percentile.sheets.editing import MOST_SKILLS
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import Term, _, fold

HIGHEST = 99
STEP = 5
# Suggested skills stay at or under this value, and include a few pastimes.
_PLAUSIBLE = 75
_PASTIMES = 4
# Before points are spent at random, the occupation's main skills reach the first, and its others the second.
_PROFESSIONAL, _TRAINED = 50, 25
_ALWAYS_USEFUL = ("spot_hidden", "listen", "dodge")

Pool = Literal["occupation", "interests", "both"]


class Row(NamedTuple):
    key: str
    name: Term | str
    base: int
    value: int
    occupational: bool
    highest: int


@dataclass(frozen=True, slots=True)
class Budget:
    rows: list[Row]
    occupation: int
    interests: int

    def spent(self, occupational: bool) -> int:
        return sum(row.value - row.base for row in self.rows if row.occupational == occupational)

    @property
    def occupation_left(self) -> int:
        return max(0, self.occupation - self.spent(True))

    @property
    def interests_left(self) -> int:
        return self.interests - self.spent(False) - max(0, self.spent(True) - self.occupation)

    def left(self, pool: Pool) -> int:
        occupation, interests = self.occupation_left, self.interests_left
        return {"occupation": occupation, "interests": interests, "both": occupation + interests}[pool]


def budget(play: Play, draft: PercentileDraft) -> Budget:
    rules, trade, values = PercentileRules.of(play.table), draft.occupation_skill_keys(play), draft.grown(play)
    known, head_start, credit = rules.skills, draft.head_start(play), credit_skill(play)
    # A whole group stands for any of its specialisations.
    keys = [key for key in (*trade, *known.listed) if key in known.listed or key not in known.groups]
    rows = []
    for key in dict.fromkeys((*keys, *head_start, *draft.skills)):
        base, occupational = known.base(key, values) + head_start.get(key, 0), {key, key.partition(":")[0]} & {*trade}
        highest = max(base, HIGHEST if key in credit else rules.highest_starting_skill)
        rows.append(Row(key, known.name(key), base, draft.skills.get(key, base), bool(occupational), highest))
    return Budget([row for row in rows if row.key != MYTHOS], *draft.points(play))


class SkillPoints(Stage[PercentileDraft]):
    name: ClassVar = "skills"
    title: ClassVar = _("Skills")
    fields: ClassVar = ("skills", "new_skill")

    def prepared(self, play: Play, draft: PercentileDraft) -> PercentileDraft:
        known, keys = (
            PercentileRules.of(play.table).skills,
            {fold(key): key for key in draft.occupation_skill_keys(play)},
        )

        def key_for(name: str) -> str:
            return keys.setdefault(fold(known.key(name)), known.key(name))

        skills = {key_for(name): value for name, value in draft.skills.items()}
        if draft.new_skill:
            key = key_for(draft.new_skill)
            _check_is_a_skill(play, key, "new_skill")
            skills.setdefault(key, known.base(key, draft.grown(play)) + draft.head_start(play).get(key, 0))
        return draft.but(skills=skills, new_skill="")

    def check(self, play: Play, draft: PercentileDraft) -> None:
        if len(draft.skills) > MOST_SKILLS:
            raise Refusal(Code.TOO_MANY_SKILLS, _("A sheet holds at most {most} skills.", most=MOST_SKILLS))
        for key in draft.skills:
            _check_is_a_skill(play, key, f"skills.{key}")
        spending = budget(play, draft)
        for row in spending.rows:
            if not row.base <= row.value <= row.highest:
                raise out_of_range(f"skills.{row.key}", row.base, row.highest)
        if spending.interests_left < 0:
            raise Refusal(Code.OVERSPENT, _("Too many points are spent: take back {n}.", n=-spending.interests_left))

    def suggested(self, play: Play, draft: PercentileDraft) -> PercentileDraft:
        """Spend the points that are left, and keep what the player has chosen."""
        chance, rows = play.dice.chance, budget(play, draft).rows
        others = [row.key for row in rows if not row.occupational and row.key != "own_language"]
        pastimes = [
            *(key for key in _ALWAYS_USEFUL if key in others),
            *(pick(chance, others) for _each in range(_PASTIMES)),
        ]
        calling, credit = draft.trade(play), credit_skill(play)
        trade = [row.key for row in rows if row.occupational and row.key not in credit]
        needed = calling.mainstays or calling.skills[:2]
        mainstays = [key for key in trade if draft.calling and (key in needed or key.partition(":")[0] in needed)]
        passes: tuple[tuple[list[str], int, Pool], ...] = (
            (mainstays, _PROFESSIONAL, "both"),
            (trade, _TRAINED, "both"),
            (credit, calling.usual_credit, "both"),
            (trade, _PLAUSIBLE, "occupation"),
            ([*trade, *credit], HIGHEST, "occupation"),
            (pastimes, _PLAUSIBLE, "interests"),
            (others, _PLAUSIBLE, "interests"),
        )
        for keys, ceiling, pool in passes:
            draft = _spread(play, draft, keys, ceiling, pool)
        return draft

    def shown(self, play: Play, draft: PercentileDraft) -> Mapping[str, object]:
        return {"budget": budget(play, draft), "step": STEP, "credit": draft.trade(play).usual_credit}


def _check_is_a_skill(play: Play, key: str, field: str) -> None:
    if key == MYTHOS:
        raise Refusal(Code.NOT_A_SKILL, _("Cthulhu Mythos is the keeper's to adjust."), field=field)
    if fold(key) in PercentileRules.of(play.table).not_skills:
        raise Refusal(Code.NOT_A_SKILL, _("“{name}” is not a skill.", name=key), field=field)


def _spread(play: Play, draft: PercentileDraft, keys: list[str], ceiling: int, pool: Pool) -> PercentileDraft:
    spending, skills = budget(play, draft), dict(draft.skills)
    values = {row.key: row.value for row in spending.rows}
    ceilings = {row.key: min(ceiling, row.highest) for row in spending.rows}
    left = spending.left(pool)
    while left > 0 and (below := [key for key in keys if values[key] < ceilings[key]]):
        key = pick(play.dice.chance, below)
        points = min(left, STEP - values[key] % STEP, ceilings[key] - values[key])
        skills[key] = values[key] = values[key] + points
        left -= points
    return draft.but(skills=skills)
