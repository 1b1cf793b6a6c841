"""An investigator with Sanity."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from app.engine.characters import Insanity, Investigator, Track
from app.engine.clock import Minute
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.features.backstory.backstory import Heading
from app.rulesets.percentile.sheets.body import LUCK, TRACKS, Body, gauge
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import Phrase, _

# A loss of this much at once calls for an Idea roll.
SHOCK = 5

Consequence = Literal["nothing", "idea_roll", "bout", "indefinite", "permanent"]


@dataclass(frozen=True, slots=True)
class Form:
    """A shape that madness takes."""

    name: Phrase
    line: Phrase
    # The backstory that the keeper will want to hand.
    draws_on: Heading | None = None


class Bout(Frozen):
    kind: str
    # In company it is counted in rounds. Alone, it lasts until a minute of the clock.
    rounds: int | None = None
    until: Minute | None = None


class Sheet(Body, Investigator):
    # The value at which a skill earns Sanity.
    mastery: ClassVar[int] = 90

    ticks: tuple[str, ...] = ()
    # The skills that have already earned it.
    mastered: tuple[str, ...] = ()
    sanity: int
    magic_points: int
    mythos: int = 0

    # Read as `insanity`, which is a property because other rulesets work theirs out.
    insanity_kind: Insanity = "none"
    # The minute at which it ends, if the clock ends it.
    insane_until: Minute | None = None
    bout: Bout | None = None
    # Sanity lost so far to each named horror.
    used_to: dict[str, int] = {}
    mythos_has_maddened: bool = False
    # Minutes towards the next magic points.
    recharge: int = 0

    @property
    @abstractmethod
    def starting_sanity(self) -> int: ...

    @property
    @abstractmethod
    def most_magic_points(self) -> int: ...

    @property
    @abstractmethod
    def idea(self) -> Track:
        """What is rolled to understand too well."""

    @property
    @abstractmethod
    def healing_period(self) -> int | None:
        """Minutes from one healing to the next, unless none is possible."""

    @abstractmethod
    def consequence(self, lost: int, minute: int) -> Consequence:
        """Of losing that much, short of all, for a sheet that has not lost it yet."""

    @abstractmethod
    def counting(self, lost: int, minute: int) -> Self:
        """With a loss added to those that make up a fifth, but not yet taken off."""

    @abstractmethod
    def towards_a_fifth(self, minute: int) -> Phrase | None:
        """For the keeper: how near indefinite insanity is."""

    @abstractmethod
    def derived(self) -> Phrase:
        """The figures that follow from the characteristics."""

    @abstractmethod
    def form(self, bout: Bout) -> Form: ...

    @abstractmethod
    def improves(self, key: str, roll: int) -> bool: ...

    @abstractmethod
    def analysis_backfires(self, roll: int, skill: int) -> bool: ...

    @property
    def insanity(self) -> Insanity:
        return self.insanity_kind

    @property
    def in_bout(self) -> bool:
        return self.bout is not None

    @property
    def most_sanity(self) -> int:
        return 99 - self.mythos

    def unable(self) -> Phrase | None:
        if self.insanity == "permanent" and not self.dead:
            return _("{name} is permanently insane, and has left play.", name=self.name)
        return super().unable()

    def with_insanity(self, insanity: Insanity, until: int | None = None) -> Self:
        return self.but(insanity_kind=insanity, insane_until=until)

    def settle(self, play: Play) -> None:
        sheet = play.table.get(Sheet, self.id)
        if (next_healing := sheet.next_healing(play.clock.minute)) != sheet.heals_at:
            play.put(sheet.but(heals_at=next_healing))

    def next_healing(self, minute: int) -> int | None:
        period = self.healing_period
        return None if period is None or self.dead else self.heals_at or minute + period

    # Numbers

    def tracks(self) -> Sequence[Track]:
        return [
            gauge("sanity", self.sanity, self.most_sanity),
            gauge("hit_points", self.hit_points, self.most_hit_points),
            gauge("magic_points", self.magic_points, self.most_magic_points),
        ]

    def skill_numbers(self) -> list[Track]:
        values = self.skill_list.values(self.characteristics, self.skills, self.mythos)
        return [Track(key, self.skill_list.name(key), value) for key, value in values.items()]

    def skill(self, key: str) -> int:
        return self.mythos if key == MYTHOS else super().skill(key)

    def can_seem_false(self, key: str) -> bool:
        return key != LUCK and (key in TRACKS or key in self.skill_list.listed or key in self.skills)

    def distorted(self, key: str, by: int, ticked: bool | None) -> Self:
        """A false number never says that all is over, nor hides that it is."""
        true = self.number(key).current
        seen = self.adjusted(key, max(by, 1 - true)) if true > 0 else self
        return seen if ticked is None else seen.with_tick(key, ticked)

    def in_range(self) -> Self:
        mythos = min(self.mythos, 99)
        return super().in_range().but(mythos=mythos, sanity=min(self.sanity, 99 - mythos))

    def can_be_ticked(self, key: str) -> bool:
        return self.is_skill(key) and key not in self.skill_list.never_ticked

    def with_tick(self, key: str, ticked: bool) -> Self:
        """A skill that was not listed joins the sheet, to carry its tick."""
        joined = {key: self.skill(key)} if ticked and key not in self.skill_list.listed else {}
        ticks = {*self.ticks, key} if ticked else set(self.ticks) - {key}
        return self.but(skills=self.skills | joined, ticks=tuple(sorted(ticks)))

    def timers(self) -> Collection[Hashable]:
        return {*super().timers(), *([self.bout] if self.bout else ())}

    def is_sound(self, table: Table) -> bool:
        in_order = (self.insane or not self.bout) and (self.sanity > 0 or self.insanity == "permanent")
        return super().is_sound(table) and in_order and all(map(self.is_skill, self.ticks))
