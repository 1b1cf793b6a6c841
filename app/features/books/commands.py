"""Starting, setting aside and giving up a study."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.characters import Investigator
from app.engine.clock import HOUR
from app.engine.commands import KEEPER_OR_PLAYER, Command, Made
from app.engine.journal import Fact, Telling
from app.engine.models.fields import WHOLE, Id, Name
from app.engine.play import Play
from app.engine.seats import Role
from app.features.books.library import (
    Spell,
    Tome,
    find_spell,
    hand_book,
    no_such_spell,
    reading_of,
    spell_named,
    tome_id,
)
from app.features.books.study import (
    Books,
    Study,
    begin,
    begin_next,
    drop,
    hindrance,
    in_state,
    pause,
    report,
    turn_down,
)
from app.refusal import Conflict, Forbidden, NotFound, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _, ngettext

MOST_STUDIES = 30

When = Annotated[
    Literal["now", "next", "alongside"],
    Field(description="`now` sets aside what is under way; `next` queues behind it; `alongside` breaks the rules."),
]


def _check(play: Play, study: Study, when: str) -> None:
    if reason := hindrance(play.table, study, when):
        play.forbid(Code.CANNOT_STUDY, reason)


def _take_up(play: Play, study: Study, when: str) -> None:
    study = study.but(forced=study.forced or play.force)
    under_way = in_state(play.table, study.reader, "under_way")
    if when == "next" and under_way:
        if study.tome:
            hand_book(play, play.get(Investigator, study.reader), play.get(Tome, study.tome))
        report(play, play.put(study.but(state="queued")), "queued")
        return
    if when == "alongside" and under_way:
        play.forbid(Code.SECOND_STUDY, _("A reader has one study under way at a time."))
    for other in under_way if when == "now" else ():
        pause(play, other)
    begin(play, study)


class StartStudy(Command):
    """Start a study (`duration`, where dice set its length). From a player it is a request, for `resume_study`."""

    label: ClassVar[Phrase] = _("Starting a study")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["start_study"] = "start_study"
    investigator: Id
    tome: Id | None = Field(default=None, description="Its id or key. Left out, a spell is learned from a teacher.")
    aim: Name | None = Field(default=None, description="By default `study`, or `spell` if one is named.")
    spell: Name | None = Field(default=None, description="Its id or its name.")
    hours: Annotated[int, Field(ge=1, le=999_999), WHOLE] | None = Field(
        default=None, description="Game hours that it takes, in place of the rule's."
    )
    when: When = "now"

    def apply(self, play: Play) -> Made:
        sheet = play.sheet(Investigator, self.investigator)
        if not play.by_keeper:
            self._check_request(play)
        wanted = self.wanted(play, sheet)
        study = self._existing(play, wanted) or play.add(wanted)
        _check(play, study, self.when if play.by_keeper else "asked")
        if play.by_keeper:
            _take_up(play, study.but(needed=wanted.needed or study.needed, idle=wanted.idle), self.when)
        else:
            report(play, play.put(study.but(state="asked")), "asked")
        return Made(study.id)

    def _check_request(self, play: Play) -> None:
        """Refuse a player's request that names a book or a spell that they do not know of."""
        reading = reading_of(play.table, self.investigator, tome_id(play.table, self.tome))
        if self.hours:
            raise Forbidden(_("Only the keeper can do that."))
        if reading is None or not reading.held:
            raise NotFound(_("You do not have that book."))
        if self.spell:
            listed = play.get(Tome, reading.tome).spells
            spell = find_spell(play.table, Spell, self.spell, listed)
            if not (spell and reading.understood and spell.id in listed):
                raise no_such_spell(self.spell)

    def wanted(self, play: Play, sheet: Investigator) -> Study:
        aims, aim = Books.of(play.table).aims, self.aim or ("spell" if self.spell else "study")
        if aim not in aims:
            raise Refusal(Code.INVALID, _("This must be one of: {choices}.", choices=tuple(aims)), field="aim")
        if not (self.spell if aim == "spell" else self.tome):
            raise Refusal(Code.INVALID, _("This is required."), field="spell" if aim == "spell" else "tome")
        if len(play.table.owned(Study, sheet.id)) >= MOST_STUDIES:
            raise Refusal(Code.TOO_MANY_STUDIES, _("A reader has at most {most} studies in hand.", most=MOST_STUDIES))
        tome = play.get(Tome, tome_id(play.table, self.tome)) if self.tome else None
        listed = tome.spells if tome else ()
        return Study(
            owner=sheet.id,
            tome=tome.id if tome else None,
            aim=aim,
            spell=spell_named(play, Spell, self.spell, listed).id if self.spell and aim == "spell" else None,
            state="asked",
            needed=self.hours * HOUR if self.hours else None,
        )

    def _existing(self, play: Play, wanted: Study) -> Study | None:
        """The same study, if they have it set aside or asked for. It goes on from where it was."""
        for study in play.table.owned(Study, wanted.reader):
            if (study.tome, study.aim, study.spell) != (wanted.tome, wanted.aim, wanted.spell):
                continue
            if study.state in ("asked", "paused") or (
                study.state == "queued" and play.by_keeper and self.when != "next"
            ):
                return study
            if study.state == "under_way" and study.idle != wanted.idle and play.by_keeper:
                pause(play, study)
                return play.get(Study, study.id)
            if study.state == "under_way" and (study.repeats or (play.by_keeper and self.when == "now")):
                raise Conflict(Code.ALREADY_STUDYING, _("That study is already under way."))
        return None


class ResumeStudy(Command):
    """Take up a study that is set aside or queued. The keeper also grants a player's request this way."""

    label: ClassVar[Phrase] = _("Starting a study")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["resume_study"] = "resume_study"
    study: Id
    when: When = "now"

    def apply(self, play: Play) -> None:
        study = _senders_study(play, self.study)
        if not play.by_keeper and (study.state == "asked" or study.lacks_its_book(play.table)):
            raise Forbidden(_("Only the keeper can do that."))
        if study.state == "under_way":
            raise Conflict(Code.ALREADY_STUDYING, _("That study is already under way."))
        if not study.forced:
            _check(play, study, self.when)
        _take_up(play, study, self.when)


class PauseStudy(Command):
    """Set a study aside. It keeps its progress."""

    label: ClassVar[Phrase] = _("Setting a study aside")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["pause_study"] = "pause_study"
    study: Id

    def apply(self, play: Play) -> None:
        study = _senders_study(play, self.study)
        _check_player_may_stop(play, study)
        if study.state == "under_way":
            pause(play, study)


class RollsSkipped(Fact, tag="study_rolls_skipped"):
    subject: str
    rolls: int

    def told(self) -> Telling:
        text = ngettext("Skips {n} roll: {subject}", "Skips {n} rolls: {subject}", self.rolls, subject=self.subject)
        return Telling(text, tone="quiet")


class DropStudy(Command):
    """Give a study up, or decline a request. With `skip`, give up only rolls that it has earned."""

    label: ClassVar[Phrase] = _("Giving up a study")
    senders: ClassVar[frozenset[Role]] = KEEPER_OR_PLAYER

    type: Literal["drop_study"] = "drop_study"
    study: Id
    skip: Annotated[int, Field(ge=1, le=999_999), WHOLE] | None = Field(
        default=None, description="How many due rolls to let go, of a study that earns one each period."
    )

    def apply(self, play: Play) -> None:
        study = _senders_study(play, self.study)
        _check_player_may_stop(play, study)
        if self.skip:
            _skip(play, study, self.skip)
            return
        if study.state == "asked":
            turn_down(play, study)
        else:
            drop(play, study)
        if study.state == "under_way":
            begin_next(play, study.reader)


def _skip(play: Play, study: Study, rolls: int) -> None:
    if not (study.repeats and study.needed and study.put_in(play.clock.minute) >= rolls * study.needed):
        raise Conflict(Code.NOT_DUE, _("That study does not have that many rolls due."), field="skip")
    play.put(study.but(banked=study.banked - rolls * study.needed))
    play.tell_player(play.get(Investigator, study.reader), RollsSkipped(subject=study.subject(play.table), rolls=rolls))


def _check_player_may_stop(play: Play, study: Study) -> None:
    if study.is_due(play.clock.minute) and not play.by_keeper:
        raise Forbidden(_("It is too late: the last page has been read."))


def _senders_study(play: Play, id: str) -> Study:
    study = play.get(Study, id)
    play.act_for(study.owner)
    return study
