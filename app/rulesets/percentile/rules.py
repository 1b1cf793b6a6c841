"""The formulas and lists that each percentile edition must give."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Generic

from typing_extensions import TypeVar

from app.dice.notation import Expression
from app.engine.characters import Track
from app.engine.rules import Rules
from app.features.fights.weapons import Armoury
from app.rulesets.percentile.catalogue import Catalogue
from app.rulesets.percentile.fights.combat import PercentileCombat
from app.rulesets.percentile.fights.weapons import KINDS, Kind
from app.rulesets.percentile.horrors.mind import Mind
from app.rulesets.percentile.sheets.body import CONDITIONS, DAMAGE_BONUS, Body, Outcome, aliases
from app.rulesets.percentile.sheets.characteristics import Key, Values
from app.rulesets.percentile.sheets.sheet import Sheet
from app.rulesets.percentile.sheets.skill_list import Skills
from app.rulesets.percentile.sheets.skills import SkillList
from app.words import Phrase, Term, Words, term

S = TypeVar("S", bound=Sheet, default=Any)


class PercentileRules(Rules, ABC, Generic[S]):
    sheet: type[S]
    # Keys, by every name for them.
    not_skills: Mapping[str, str] = aliases()
    # How each characteristic is rolled, for a human.
    dice: Mapping[Key, Expression]
    least_hit_points = 0
    # The key of what is rolled after losing 5 Sanity or more at once.
    idea: str
    # The value at which a skill earns Sanity.
    mastery = 90
    # French has another word for the damage bonus in each edition. In full, and beside a weapon's dice.
    bonus_name = DAMAGE_BONUS
    bonus_short = term("DB")
    weapon_kinds: Mapping[Kind, Phrase] = {key: name for key, name in KINDS.items() if key != "bow"}

    @property
    @abstractmethod
    def shipped_skills(self) -> SkillList:
        """The edition's skills, before the campaign's own changes."""

    @cached_property
    def skills(self) -> SkillList:
        changes = self.changes_to(Skills.key)
        changed = changes.written or changes.struck
        return self.shipped_skills.listing(Skills().entries(self)) if changed else self.shipped_skills

    @property
    def counts_ammunition(self) -> bool:
        return True

    @property
    def highest_starting_skill(self) -> int:
        return 99

    def new_sheet(self, **fields: object) -> S:
        """A sheet that is bound to these rules before it is on a table. Tracks that are not given are empty."""
        return self.sheet.model_validate({"sanity": 0, "hit_points": 0, "magic_points": 0} | fields).bound_to(self)

    @property
    def mind(self) -> Mind[S]:
        return self.part(Mind)

    @cached_property
    def catalogue(self) -> Catalogue:
        combat = self.part(PercentileCombat)
        return Catalogue(
            options=self.options,
            dice=self.dice,
            skills=self.skills.listed,
            known_skills=self.skills.known,
            groups=self.skills.groups,
            never_ticked=self.skills.never_ticked,
            conditions={key: CONDITIONS[key] for key in combat.conditions},
            models=self.part(Armoury).entries(self),
            kinds=self.weapon_kinds,
            surprise=combat.surprise,
            damage_bonus=Term.of(lambda language: self.bonus_name.said(language).capitalize()),
        )

    # Rolls

    @abstractmethod
    def grade(self, roll: int, value: int) -> Outcome: ...

    def other_rolls(self, who: Body) -> Sequence[Track]:
        """What is worked out to be rolled, beside skills and characteristics."""
        return ()

    @abstractmethod
    def improves(self, sheet: S, key: str, roll: int) -> bool:
        """Whether that roll raises a ticked skill."""

    # Investigators and creatures

    @abstractmethod
    def hit_points(self, who: Body) -> int:
        """The maximum, unless the keeper has written another."""

    @abstractmethod
    def damage_bonus(self, values: Values) -> Expression: ...

    def move_of(self, who: Body) -> int | None:
        """The Move that their characteristics give, in an edition where they do."""
        return None

    def creature_figures(self, creature: Body) -> Sequence[Words]:
        """What the edition adds to a creature's line of figures."""
        return ()

    # Investigators

    @abstractmethod
    def magic_points(self, sheet: S) -> int: ...

    @abstractmethod
    def starting_sanity(self, sheet: S) -> int: ...

    def most_sanity(self, sheet: S) -> int:
        return 99 - sheet.mythos

    @abstractmethod
    def healing_period(self, sheet: S) -> int | None:
        """Minutes from one healing to the next, unless none is possible."""

    @abstractmethod
    def derived(self, sheet: S) -> Phrase:
        """The line of figures under the characteristics."""
