"""A study: a reader, a book, an aim, time put in, and something due."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import ClassVar, Generic, Literal

from app.engine.characters import Investigator, SheetT
from app.engine.clock import Clock, Minute, span
from app.engine.journal import Fact, Landmark, Telling
from app.engine.play import Play
from app.engine.steps import Choice, Reply, Step
from app.engine.table import Table
from app.engine.things import RULES_ONLY, Thing
from app.features.books.library import Library, Reading, Spell, Tome, hand_book, known_spell, reading_of
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, Term, Words, _

State = Literal["asked", "queued", "under_way", "paused"]


class Study(Thing, tag="study"):
    shelf: ClassVar[str] = "studies"
    counted_as: ClassVar = _("studies")
    travels: ClassVar[bool] = True
    visibility: ClassVar = RULES_ONLY

    # None when a spell is learned from a teacher.
    tome: str | None
    aim: str
    spell: str | None = None
    state: State = "queued"
    # In minutes. `needed` is set only when it begins, since what is read before then may change it.
    needed: int | None = None
    banked: int = 0
    # When it last got under way. Progress is worked out from this, so moving the clock writes nothing here.
    since: Minute = 0
    forced: bool = False
    # It falls due again and again, each time that `needed` has been put in.
    repeats: bool = False
    # The reader gives it too few hours a day to make progress.
    idle: bool = False

    @property
    def reader(self) -> str:
        assert self.owner
        return self.owner

    @property
    def due_at(self) -> int | None:
        return self.since + self.needed - self.banked if self.needed and self._running else None

    @property
    def _running(self) -> bool:
        return self.state == "under_way" and not self.idle

    def put_in(self, minute: int) -> int:
        minutes = self.banked + (minute - self.since if self._running else 0)
        return minutes if self.repeats else min(minutes, self.needed or 0)

    def is_due(self, minute: int) -> bool:
        return self.needed is not None and self.put_in(minute) >= self.needed

    def subject(self, table: Table) -> str:
        """The name of the spell, or else the book's title. A book's spell is not named until the book has been read."""
        reading = reading_of(table, self.reader, self.tome)
        if self.spell and (self.tome is None or (reading and reading.understood)):
            return table.get(Spell, self.spell).name
        return table.get(Tome, self.tome).title

    def is_sound(self, table: Table) -> bool:
        """A repeating study's rolls take time off `banked`, so undoing a move of the clock could leave it below 0."""
        return self.put_in(table.the(Clock).minute) >= 0

    def lacks_its_book(self, table: Table) -> bool:
        reading = reading_of(table, self.reader, self.tome)
        return reading is not None and not reading.held

    def refers_to(self) -> tuple[str | None, ...]:
        return self.owner, self.tome, self.spell

    def settle(self, play: Play) -> None:
        # It may have changed, or gone, since settling began.
        study = play.table.find(Study, self.id)
        if study is None:
            return
        # A study that the keeper forced goes on whatever happens, until its spell is learned.
        known = known_spell(play.table, study.reader, study.spell)
        # An imported investigator's study and spell are added together, which does not count as learning it.
        new = {id for id in (study.id, known.id if known else "") if id in play.changes and not play.changes[id].before}
        if study.forced and not (known and new == {known.id}):
            return
        under_way, reader = study.state == "under_way", play.table.get(Investigator, study.reader)
        if known and not play.is_rewinding:
            play.remove(study)
        elif under_way and (reader.unable() or study.lacks_its_book(play.table)):
            pause(play, study)
        else:
            return
        if under_way and not play.is_rewinding:
            begin_next(play, reader.id)

    def unique_keys(self) -> Collection[Hashable]:
        return [(self.tome, self.aim, self.spell), *(["under_way"] if self.state == "under_way" else ())]

    def timers(self) -> Collection[Hashable]:
        return [self.due_at] if self._running else ()


class Books(Library, ABC, Generic[SheetT]):
    """A ruleset's side of study."""

    aims: Mapping[str, Term]
    # Whether a new campaign's library has Lucid's books in it.
    stocked_at_first: ClassVar[bool] = False
    # Whether a spell can be studied with no book.
    has_teachers: ClassVar[bool] = True

    @abstractmethod
    def open_aims(self, reading: Reading) -> Sequence[str]:
        """What a reader might do next with a book, other than learn its spells."""

    @abstractmethod
    def objection(self, table: Table, sheet: SheetT, study: Study, after: Sequence[Study]) -> Phrase | None:
        """Why the rules forbid this study, even once the studies in `after` are done."""

    @abstractmethod
    def minutes(self, play: Play, sheet: SheetT, study: Study) -> int: ...

    @abstractmethod
    def stakes(self, table: Table, sheet: SheetT, study: Study) -> Sequence[Words]:
        """For the keeper: what finishing it may give and cost."""

    @abstractmethod
    def finish(self, table: Table, study: Study) -> Step:
        """The step that gives its result, with every choice at its default."""

    @abstractmethod
    def figures(self, thing: Tome | Spell) -> Sequence[Words]:
        """A tome's numbers, or a spell's costs."""

    @abstractmethod
    def stock(self, play: Play) -> Sequence[Tome]:
        """Add the books that come with Lucid to the library."""

    def begun(self, play: Play, sheet: SheetT, study: Study) -> None:
        return

    def warning(self, table: Table, sheet: SheetT, study: Study) -> Phrase | None:
        """What the keeper should confirm before finishing it."""
        return None

    def can_finish_unattended(self, table: Table, sheet: SheetT, study: Study) -> bool:
        return True

    def is_finished(self, table: Table, study: Study) -> bool:
        """Whether a study that repeats has come to the end of its book."""
        return False

    def why_not_cast(self, table: Table, sheet: SheetT) -> Phrase | None:
        """What keeps them from casting any spell."""
        return sheet.unable() or (_("No spell can be cast during a bout of madness.") if sheet.in_bout else None)

    def left(self, table: Table, sheet: SheetT, reading: Reading) -> Sequence[Words]:
        """What the book has left to give, in a ruleset where that runs out."""
        return ()

    def offers(self, table: Table, sheet: SheetT, study: Study) -> Mapping[str, tuple[Choice, ...]]:
        """What the keeper may pick when resolving it, by the command's field."""
        return {}


Change = Literal["asked", "queued", "begun", "paused", "dropped", "finished"]


class StudyChanged(Fact, tag="study_changed"):
    change: Change
    aim: Term
    subject: str
    minutes: int | None = None

    @property
    def is_notable(self) -> bool:
        return self.change in ("finished", "dropped")

    @property
    def landmark(self) -> Landmark | None:
        return "book" if self.change == "finished" else None

    def told(self) -> Telling:
        texts = {
            "asked": _("Asks to study: {subject}", subject=self.subject),
            "queued": _("Will study next: {subject}", subject=self.subject),
            "begun": _("Studies: {subject}", subject=self.subject),
            "paused": _("Sets aside: {subject}", subject=self.subject),
            "dropped": _("Will not study: {subject}", subject=self.subject),
            "finished": _("Finishes: {subject}", subject=self.subject),
        }
        left = (_("{span} left", span=span(self.minutes)),) if self.minutes else ()
        return Telling(texts[self.change], (self.aim, *left), "plain" if self.change == "finished" else "quiet")


def report(play: Play, study: Study, change: Change, minutes: int | None = None) -> None:
    aim, subject = Books.of(play.table).aims[study.aim], study.subject(play.table)
    fact = StudyChanged(change=change, aim=aim, subject=subject, minutes=minutes)
    play.tell_player(play.get(Investigator, study.reader), fact)


def in_state(table: Table, reader: str, *states: State) -> list[Study]:
    return [each for each in table.owned(Study, reader) if each.state in states]


def hindrance(table: Table, study: Study, when: str) -> Phrase | None:
    """Why the study cannot be started or asked for in the way that `when` says. Pages offer it only if it can."""
    sheet = table.get(Investigator, study.reader)
    ahead: list[Study] = []
    if when == "asked":
        ahead = in_state(table, sheet.id, "under_way", "queued", "asked")
    elif when == "next" and in_state(table, sheet.id, "under_way"):
        ahead = in_state(table, sheet.id, "under_way", "queued")
    return sheet.unable() or Books.of(table).objection(table, sheet, study, [e for e in ahead if e.id != study.id])


def why_not_finish(sheet: Investigator) -> Phrase | None:
    return sheet.unable() or (_("No study can be finished during a bout of madness.") if sheet.in_bout else None)


def begin(play: Play, study: Study) -> None:
    sheet = play.get(Investigator, study.reader)
    if study.tome:
        hand_book(play, sheet, play.get(Tome, study.tome))
    needed = study.needed or max(1, Books.of(play.table).minutes(play, sheet, study))
    play.put(study.but(state="under_way", needed=needed, since=play.clock.minute))
    report(play, study, "begun", max(0, needed - study.banked))
    Books.of(play.table).begun(play, sheet, study)


def pause(play: Play, study: Study, silently: bool = False) -> None:
    play.put(study.but(state="paused", banked=study.put_in(play.clock.minute)))
    if not silently:
        report(play, study, "paused")


def drop(play: Play, study: Study) -> None:
    report(play, study, "dropped")
    play.remove(study)


def turn_down(play: Play, study: Study) -> None:
    """Decline a study. If time was put into it before, it is paused rather than dropped."""
    if study.banked:
        pause(play, study)
    else:
        drop(play, study)


def begin_next(play: Play, reader: str) -> None:
    """Take up the first in the queue that still makes sense: a reading before it may have failed."""
    for study in in_state(play.table, reader, "queued"):
        sheet = play.get(Investigator, reader)
        if in_state(play.table, reader, "under_way") or sheet.unable():
            return
        if study.lacks_its_book(play.table) or (not study.forced and hindrance(play.table, study, "now")):
            turn_down(play, study)
        else:
            begin(play, study)


def take_due(play: Play, reader: str, study_id: str | None = None) -> Study:
    """Use up the time of a study that is due, and return the study so that the ruleset can give its result."""
    sheet = play.get(Investigator, reader)
    named = (each for each in play.table.owned(Study, reader) if study_id in (None, each.id))
    begun = [each for each in named if each.state in ("under_way", "paused") or each.is_due(play.clock.minute)]
    if not begun:
        raise Conflict(Code.NO_STUDY, _("{name} is not studying anything.", name=sheet.name))
    study = max(begun, key=lambda each: (each.is_due(play.clock.minute), each.state == "under_way"))
    if not study.is_due(play.clock.minute):
        left = span((study.needed or 0) - study.put_in(play.clock.minute))
        play.forbid(Code.NOT_DUE, _("{name} has not finished: {span} to go.", name=sheet.name, span=left))
    if reason := why_not_finish(sheet):
        play.forbid(Code.UNABLE, reason)
    if study.repeats:
        # A roll that is overruled early costs the time put in, and no more.
        spent = min(study.needed or 0, study.put_in(play.clock.minute))
        play.put(study.but(banked=study.banked - spent))
    else:
        report(play, study, "finished")
        play.remove(study)
    return study


def make_due_again(play: Play, study: Study) -> None:
    """Give back the time that `take_due` used up, since the study's roll will never be made."""
    if play.is_rewinding or not {thing.id for thing in play.table}.issuperset(filter(None, study.refers_to())):
        return
    if not study.repeats:
        play.put(study.but(state="paused", banked=study.needed or 0))
    elif going_on := play.table.find(Study, study.id):
        play.put(going_on.but(banked=going_on.banked + (study.needed or 0)))


class FinishStudy(Step, tag="finish_study"):
    study: str

    def take(self, play: Play, reply: Reply) -> Sequence[Step]:
        study = take_due(play, self.investigator, self.study)
        return [Books.of(play.table).finish(play.table, study)]
