"""Springing a lie on its victim."""

from typing import ClassVar, Literal

from app.engine.characters import Figment, Investigator
from app.engine.commands import Command
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id
from app.engine.play import Play
from app.engine.views.screens import Viewer
from app.features.delusions.delusion import AnyLie, Delusion, Kind
from app.features.delusions.false_pages import FalseFind, FalseHandout
from app.features.delusions.lies import FalseNote, FalseWhisper
from app.features.notices.notices import alert_keeper
from app.features.presence.tonight import tonight
from app.refusal import Conflict
from app.refusal_codes import Code
from app.words import Phrase, _

KINDS: dict[Kind, Phrase] = {
    "spoken": _("said aloud"),
    "whisper": _("whisper"),
    "handout": _("handout"),
    "possession": _("belonging"),
    "number": _("number"),
    "clue": _("clue"),
    "person": _("person"),
    "note": _("note"),
    "wound": _("wound"),
    "horror": _("horror"),
    "creature": _("phantom"),
    "face": _("face"),
}


class DelusionRecorded(Fact, tag="delusion_recorded"):
    lie: AnyLie
    truth: str
    draft: bool = False

    @property
    def sends_notice(self) -> bool:
        return not self.draft and (
            isinstance(self.lie, FalseWhisper | FalseNote | FalseHandout) or type(self.lie) is FalseFind
        )

    def told(self) -> Telling:
        why = (_("in truth: {truth}", truth=self.truth),) if self.truth else ()
        if self.draft:
            return Telling(
                _("Delusion drafted: {kind}", kind=KINDS[self.lie.kind]), why, "quiet", quote=self.lie.claim()
            )
        return Telling(_("Delusion: {kind}", kind=KINDS[self.lie.kind]), why, "mad", quote=self.lie.claim())


class NothingShows(Fact, tag="nothing_shows"):
    name: str

    def told(self) -> Telling:
        return Telling(_("That lie changes nothing on {name}'s phone, for now", name=self.name), tone="quiet")


def spring(play: Play, delusion: Delusion) -> None:
    sheet = play.get(Investigator, delusion.owner)
    if not sheet.insane:
        play.forbid(Code.SANE, sheet.unable() or sheet.why_not_deluded())
    elif sheet.lucid:
        play.forbid(
            Code.LUCID,
            _("{name} has seen through their delusions, and is safe until their next loss.", name=sheet.name),
        )
    # A fresh rank: lies pile up in the order told, not drafted, and what is imagined keeps its place among true things.
    delusion = delusion.but(rank=play.numbered(delusion).rank)
    phone = _phone(play, sheet.id) if delusion.lie.shows_at_once else None
    record = DelusionRecorded(lie=delusion.lie, truth=delusion.truth)
    with play.imagining(Figment(victim=sheet.id, illusion=delusion.id)):
        lie = delusion.lie.spring(play, sheet, record)
    sprung_in, forced = play.action if lie.has_false_lines else None, sheet.insanity == "none"
    play.put(delusion.but(lie=lie, state="active", sprung_in=sprung_in, forced=forced, evening=tonight(play.table)))
    if _phone(play, sheet.id) == phone if lie.shows_at_once else lie.reads_true(play.table):
        alert_keeper(play, NothingShows(name=sheet.name))


def _phone(play: Play, investigator: str) -> object:
    return Viewer.as_player_of(play.table, investigator).screen(), [e for e in play.lines if e.reader == investigator]


class SpringDelusion(Command):
    """Plant a draft."""

    label: ClassVar[Phrase] = _("A delusion")

    type: Literal["spring_delusion"] = "spring_delusion"
    delusion: Id

    def apply(self, play: Play) -> None:
        draft = play.get(Delusion, self.delusion)
        if draft.state != "draft":
            raise Conflict(Code.ALREADY_SPRUNG, _("That delusion has already been planted."))
        if not draft.lie.can_be_sprung(play.table, draft.investigator):
            raise Conflict(Code.STALE_DRAFT, _("What this draft lies about is gone."))
        spring(play, draft)
