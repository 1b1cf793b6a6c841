"""Tension: horrors tick its boxes, quiet nights clear them, and too many leave one shaken."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Insanity
from app.engine.commands import Command, Forecast, GroupCommand
from app.engine.journal import Fact, Landmark, Telling
from app.engine.models.fields import WHOLE, DiceText, Id, Label
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.setup import Setup
from app.engine.steps import Question, Reply
from app.engine.table import Table
from app.features.downtime.timekeeper import Timekeeper
from app.features.horrors.horrors import remember
from app.features.sheets.sheets import bare_change
from app.refusal import Refusal
from app.refusal_codes import Code
from app.rulesets.metal.fights.false_blows import restore_effort
from app.rulesets.metal.horrors.events import Event, read_event
from app.rulesets.metal.rolls.pools import Pool
from app.rulesets.metal.rolls.rolls import Aspects, PoolRoll
from app.rulesets.metal.sheets.sheet import COUNTERS, CounterKey, Sheet
from app.words import Phrase, Term, Words, _, ngettext, said, signed

Boxes = Annotated[int, Field(ge=0, le=99), WHOLE]

STATES: dict[Insanity, Phrase] = {"temporary": _("Shaken"), "permanent": _("Lost to the other side")}


class Horror(Frozen):
    boxes: int
    resist: bool = False
    minimum: int = 0
    source: Term | str = ""
    secret: bool = False

    @property
    def label(self) -> Phrase:
        return _("{name} {by}", name=self.source, by=f"+{self.boxes}")


class HorrorMet(Fact, tag="metal.horror_met"):
    horror: Horror

    def told(self) -> Telling:
        horror = self.horror
        why = [
            _("can be resisted, down to {minimum}", minimum=horror.minimum)
            if horror.resist
            else _("cannot be resisted")
        ]
        return Telling(_("Horror: {horror}", horror=horror.label), (*why, _("secret")) if horror.secret else tuple(why))


class TensionTicked(Fact, tag="metal.tension_ticked"):
    topic: ClassVar = "sanity"

    boxes: int
    cancelled: int = 0
    # Only when it has changed.
    threshold: int | None = None

    @property
    def is_notable(self) -> bool:
        return self.boxes > 0

    def told(self) -> Telling:
        spared = _("{boxes} at stake, less {n} for qualities", boxes=self.boxes + self.cancelled, n=self.cancelled)
        why = [spared] if self.cancelled else []
        why += [_("the threshold is now {threshold}", threshold=self.threshold)] if self.threshold else []
        if not self.boxes:
            return Telling(_("Ticks no Tension"), tuple(why), "quiet")
        return Telling(ngettext("Ticks {n} Tension box", "Ticks {n} Tension boxes", self.boxes), tuple(why), "bad")


Cause = Literal["rest", "trade", "relief", "spell", "blow"]

_CAUSES: dict[Cause, Phrase] = {
    "rest": _("quiet nights"),
    "trade": _("traded for a book's complexity, until the keeper clears it"),
    "relief": _("won back by a horror roll"),
    "blow": _("a blow beyond rupture"),
    "spell": _("the cost of a spell"),
}


class CounterMoved(Fact, tag="metal.counter_moved"):
    topic: ClassVar = "sanity"

    counter: CounterKey
    by: int
    cause: Cause

    def told(self) -> Telling:
        return Telling(_("{name} {by}", name=COUNTERS[self.counter], by=signed(self.by)), (_CAUSES[self.cause],))


class MaximumMoved(Fact, tag="metal.maximum_moved"):
    topic: ClassVar = "sanity"
    notable: ClassVar = True

    counter: CounterKey
    before: int
    after: int
    score: int

    def told(self) -> Telling:
        name = COUNTERS[self.counter]
        text = _("{name}: maximum {before} → {after}", name=name, before=self.before, after=self.after)
        if self.after < self.before:
            return Telling(text, (_("the Mythos is taken off its XP, which leaves {n}D", n=self.score),), "bad")
        return Telling(text, (_("its XP now gives {n}D", n=self.score),), "good")


def _maximum_moved(old: Sheet, new: Sheet, key: CounterKey) -> MaximumMoved | None:
    before, after = old.bands(key)[1], new.bands(key)[1]
    if before == after:
        return None
    return MaximumMoved(counter=key, before=before, after=after, score=new.score(new.effective_xp(key)))


class StateChanged(Fact, tag="metal.state_changed"):
    topic: ClassVar = "insanity"
    notable: ClassVar = True

    state: Insanity
    by_boxes: bool

    def discreet(self) -> Fact | None:
        return self if self.state == "permanent" else None

    @property
    def landmark(self) -> Landmark | None:
        return "madness" if self.state == "temporary" else None

    def told(self) -> Telling:
        if self.state == "none":
            return Telling(_("No longer shaken"), tone="good")
        if self.state == "permanent":
            return Telling(STATES[self.state], (_("the Mythos has eaten all their Tension XP"),), "mad")
        return Telling(STATES[self.state], (_("Tension is past its first band"),) if self.by_boxes else (), "mad")


def tick_tension(play: Play, sheet: Sheet, boxes: int, cancelled: int = 0, secret: bool = False) -> None:
    """Every Tension loss comes through here, whatever caused it."""
    believed = play.believed(sheet)
    after = play.put(sheet.adjusted("tension", boxes).but(lucid=sheet.lucid and not boxes))
    seen = play.believed(after)
    fact, known = (
        TensionTicked(boxes=boxes, threshold=new.threshold if new.threshold != old.threshold else None)
        for old, new in ((sheet, after), (believed, seen))
    )
    play.tell(after, fact.but(cancelled=cancelled), bare_change(believed, seen, "tension") if secret else known)
    tell_state(play, sheet, believed)


def tell_state(play: Play, before: Sheet, believed: Sheet) -> None:
    after = play.get(Sheet, before.id)
    changes = ((before, after), (believed, play.believed(after)))
    for key in COUNTERS:
        play.tell(after, *(_maximum_moved(old, new, key) for old, new in changes))
    fact, known = (
        StateChanged(state=new.insanity, by_boxes=not new.declared_shaken) if new.insanity != old.insanity else None
        for old, new in changes
    )
    play.tell(after, fact, known)


def move_counter(play: Play, investigator: str, key: CounterKey, by: int, cause: Cause) -> None:
    """Boxes cleared, or ticked on another counter than Tension."""
    sheet = play.get(Sheet, investigator)
    believed, after = play.believed(sheet), play.put(sheet.adjusted(key, by))
    moves = (
        new.counter(key).boxes - old.counter(key).boxes
        for old, new in ((sheet, after), (believed, play.believed(after)))
    )
    play.tell(after, *(CounterMoved(counter=key, by=moved, cause=cause) if moved else None for moved in moves))
    tell_state(play, sheet, believed)


class TensionRoll(PoolRoll):
    dreadful: ClassVar = True

    def name(self, table: Table) -> Term:
        return COUNTERS["tension"]

    def question(self, table: Table) -> Question:
        return replace(super().question(table), title=_("Horror roll"))

    def base_dice(self, sheet: Sheet) -> int:
        return sheet.score(sheet.effective_xp("tension"))


class HorrorRoll(TensionRoll, tag="metal.horror_roll"):
    horror: Horror

    def worth_saving(self, eased: Pool) -> bool:
        return eased.qualities > 0

    def aside(self, table: Table) -> tuple[Words, ...]:
        return (self.horror.label,)

    def conclude(self, play: Play, pool: Pool) -> None:
        horror = self.horror
        boxes = min(horror.boxes, max(horror.minimum, horror.boxes - pool.qualities))
        tick_tension(play, play.get(Sheet, self.investigator), boxes, horror.boxes - boxes, horror.secret)


class TensionCheck(GroupCommand):
    """Meet a horror. If it can be resisted, each quality of a Tension roll (`pool`) cancels a box."""

    label: ClassVar[Phrase] = _("A horror")
    cue_kind: ClassVar = "horror"
    cue_label: ClassVar = ("source", "event", "boxes")

    type: Literal["tension_check"] = "tension_check"
    boxes: Boxes | None = None
    event: DiceText | None = Field(
        default=None, description="In place of `boxes`: an event's name, a number, or a loss like `1/1D6`."
    )
    less: Boxes = Field(default=0, description="Boxes spared to those who flee.")
    resist: bool = False
    minimum: Boxes | None = None
    using: Aspects = ()
    source: Label = ""
    secret: bool = False

    def apply(self, play: Play) -> None:
        horror = self._horror(play.table)
        name = said(horror.source, play.table.the(Setup).language)
        remember(play, f"{name} +{horror.boxes}".strip(), {"type": self.type, **horror.model_dump(), "source": name})
        play.note(HorrorMet(horror=horror))
        for sheet in self.able(play, Sheet):
            step = HorrorRoll(
                investigator=sheet.id, horror=horror, using=self.using, secret=self.secret, forced=self.force
            )
            if not self.resist:
                tick_tension(play, sheet, horror.boxes, secret=self.secret)
            elif self.secret:
                play.take(step, Reply())
            else:
                play.run(step)

    def foresee(self, table: Table) -> Sequence[Forecast]:
        """The worst case, since resisting depends on aspects that the players have yet to choose."""
        boxes, forecasts = self._horror(table).boxes, []
        for sheet in (table.get(Sheet, id) for id in self.named(table)):
            after = sheet.adjusted("tension", boxes)
            figures = (
                (_("Boxes, at most"), boxes),
                (_("Tension then"), after.tension.boxes),
                (_("Shaken past"), sheet.bands("tension")[0]),
                (_("Threshold then"), after.threshold),
            )
            forecasts.append(Forecast(sheet.name, figures))
        return forecasts

    def _horror(self, table: Table) -> Horror:
        if self.boxes is not None:
            event = Event(boxes=self.boxes, name="")
        elif self.event:
            event = read_event(table, self.event)
        else:
            raise Refusal(Code.INVALID, _("This is required."), field="boxes")
        return Horror(
            boxes=max(0, event.boxes - self.less),
            minimum=event.minimum if self.minimum is None else self.minimum,
            source=self.source or event.name,
            resist=self.resist,
            secret=self.secret,
        )


class SetShaken(Command):
    """Say that someone is shaken whatever their boxes, or stop saying so."""

    label: ClassVar[Phrase] = _("Setting an insanity")

    type: Literal["set_shaken"] = "set_shaken"
    investigator: Id
    shaken: bool = True

    def apply(self, play: Play) -> None:
        sheet = play.get(Sheet, self.investigator)
        believed = play.believed(sheet)
        play.put(sheet.but(declared_shaken=self.shaken))
        tell_state(play, sheet, believed)


class MetalTime(Timekeeper[Sheet]):
    def rests(self, play: Play, sheet: Sheet, nights: int) -> None:
        move_counter(play, sheet.id, "tension", -nights * sheet.rules.nightly_tension, "rest")
        move_counter(play, sheet.id, "fatigue", -nights * sheet.rules.nightly_fatigue, "rest")
        restore_effort(play, play.get(Sheet, sheet.id))
