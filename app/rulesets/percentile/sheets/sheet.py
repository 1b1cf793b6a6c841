"""An investigator with Sanity."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from app.engine.characters import Insanity, Investigator, Track
from app.engine.clock import Minute
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.features.backstory.backstory import Heading
from app.rulesets.percentile.sheets.body import LUCK, TRACKS, Body, gauge
from app.rulesets.percentile.sheets.skills import MYTHOS
from app.words import Phrase, Term, _

# A loss of this much at once calls for an Idea roll.
SHOCK = 5

Consequence = Literal["nothing", "idea_roll", "bout", "indefinite", "permanent"]


@dataclass(frozen=True, slots=True)
class Form:
    """One entry of a table of bouts."""

    name: Term | str
    line: Term | str
    # What its player is asked to play.
    play: Term | str | None = None
    # The part of the backstory that the keeper is shown with it.
    draws_on: Heading | None = None


class Bout(Frozen):
    kind: str
    # A copy, if it is of the campaign's own table, which may change meanwhile.
    own: Form | None = None
    # In company it is counted in rounds. Alone, it lasts until a minute of the clock.
    rounds: int | None = None
    until: Minute | None = None


class Sheet(Body, Investigator):
    ticks: tuple[str, ...] = ()
    # The skills that have already earned Sanity by being mastered.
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

    @abstractmethod
    def with_loss_counted(self, lost: int, minute: int) -> Self:
        """The sheet with a loss counted towards a fifth, but not yet taken off its Sanity."""

    @property
    def most_magic_points(self) -> int:
        return self.rules.magic_points(self)

    @property
    def idea(self) -> Track:
        """What is rolled after losing 5 Sanity or more at once."""
        return self.number(self.rules.idea)

    @property
    def insanity(self) -> Insanity:
        return self.insanity_kind

    @property
    def in_bout(self) -> bool:
        return self.bout is not None

    @property
    def most_sanity(self) -> int:
        return self.rules.most_sanity(self)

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
        period = self.rules.healing_period(self)
        return None if period is None or self.dead else self.heals_at or minute + period

    # Numbers

    def tracks(self) -> Sequence[Track]:
        return [
            gauge("sanity", self.sanity, self.most_sanity),
            gauge("hit_points", self.hit_points, self.most_hit_points),
            gauge("magic_points", self.magic_points, self.most_magic_points),
        ]

    def skill_numbers(self) -> list[Track]:
        values = self.rules.skills.values(self.characteristics, self.skills, self.mythos, self.ticks)
        return [Track(key, self.rules.skills.name(key), value) for key, value in values.items()]

    def skill(self, key: str) -> int:
        return self.mythos if key == MYTHOS else super().skill(key)

    def held(self, key: str) -> str:
        if key in self.skills:
            return key
        identity = self.rules.skills.identity
        return next((own for own in self.skills if identity(own) == identity(key)), key)

    def can_seem_false(self, key: str) -> bool:
        return key != LUCK and (key in TRACKS or key in self.rules.skills.listed or key in self.skills)

    def distorted(self, key: str, by: int, ticked: bool | None) -> Self:
        """A false number is 0 only when the true one is, since reaching 0 has effects that would give the lie away."""
        true = self.number(key).current
        seen = self.adjusted(key, max(by, 1 - true)) if true > 0 else self
        return seen if ticked is None else seen.with_tick(key, ticked)

    def in_range(self) -> Self:
        kept = super().in_range().but(mythos=min(self.mythos, 99))
        return kept.but(sanity=min(self.sanity, kept.most_sanity))

    def can_be_ticked(self, key: str) -> bool:
        return self.is_skill(key) and key not in self.rules.skills.never_ticked

    def with_tick(self, key: str, ticked: bool) -> Self:
        """A skill that was not listed, or that the keeper may take off the list, joins the sheet to carry its tick."""
        key, known = self.held(key), self.rules.skills
        joined = {key: self.skill(key)} if ticked and (key not in known.listed or known.is_own(key)) else {}
        ticks = {*self.ticks, key} if ticked else set(self.ticks) - {key}
        return self.but(skills=self.skills | joined, ticks=tuple(sorted(ticks)))

    def timers(self) -> Collection[Hashable]:
        return {*super().timers(), *([self.bout] if self.bout else ())}

    def is_sound(self, table: Table) -> bool:
        in_order = (self.insane or not self.bout) and (self.sanity > 0 or self.insanity == "permanent")
        return super().is_sound(table) and in_order and all(map(self.is_skill, self.ticks))
