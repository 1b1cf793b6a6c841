"""Planting a delusion, now or from a draft."""

from typing import ClassVar, Literal, TypeVar

from pydantic import Field, model_validator

from app.engine.characters import Investigator
from app.engine.commands import Command, Made, PrivateCommand
from app.engine.journal import Fact, Telling
from app.engine.models.fields import Id, Name, Offset, Paragraph, Remark
from app.engine.play import Play
from app.features.belongings.belongings import Belonging
from app.features.board.finds import FindKind, find_held, new_find, page_of_kind
from app.features.delusions.delusion import AnyLie, Delusion, Kind, Lie
from app.features.delusions.lies import (
    FalseAcquaintance,
    FalseFind,
    FalseGift,
    FalseHandout,
    FalseLoss,
    FalseNote,
    FalseNumber,
    FalseWhisper,
    MisreadFind,
    OwnVersion,
    Spoken,
)
from app.features.handouts.handouts import Handout, copy_held
from app.features.presence.tonight import tonight
from app.features.whispers.passing import check_within_reach
from app.refusal import Conflict, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

T = TypeVar("T")

KINDS: dict[Kind, Phrase] = {
    "spoken": _("said aloud"),
    "whisper": _("whisper"),
    "handout": _("handout"),
    "possession": _("belonging"),
    "number": _("number"),
    "clue": _("clue"),
    "person": _("person"),
    "note": _("note"),
}
_NEEDED: dict[Kind, tuple[str, ...]] = {
    "spoken": ("text",),
    "whisper": ("text",),
    "handout": ("handout",),
    "possession": ("name",),
    "number": ("track", "by"),
    "clue": ("clue",),
    "person": ("person",),
    "note": ("who", "text"),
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
    lie = delusion.lie.spring(play, sheet, DelusionRecorded(lie=delusion.lie, truth=delusion.truth))
    play.put(
        delusion.but(
            lie=lie, state="active", sprung_in=play.action, forced=sheet.insanity == "none", evening=tonight(play.table)
        )
    )


class PlantDelusion(PrivateCommand):
    """Lie to a player. Beside `kind` and `truth`, it takes the fields of the true act that it imitates."""

    label: ClassVar[Phrase] = _("A delusion")
    cue_kind: ClassVar = "delusion"
    cue_label: ClassVar = ("text", "name", "track", "by")

    type: Literal["plant_delusion"] = "plant_delusion"
    kind: Kind
    truth: Remark = Field(default="", description="What is really there, which the reveal shows.")
    draft: bool = Field(default=False, description="Only prepare it, for `spring_delusion`.")
    text: Paragraph | None = Field(default=None, description="For `spoken`, `whisper` and `note`.")
    who: Id | None = Field(default=None, description="For `note`: its supposed writer.")
    handout: Id | None = Field(default=None, description="For `handout`: the one they see.")
    clue: Id | None = Field(default=None, description="For `clue`: the page that they find.")
    person: Id | None = Field(default=None, description="For `person`: the page of whom they meet.")
    instead_of: Id | None = Field(
        default=None, description="For `handout`, `clue` and `person`: a true one, of which it is their version."
    )
    name: Name | None = Field(default=None, description="For `possession`: an item they do not have.")
    note: Remark = ""
    belonging: Id | None = Field(default=None, description="For `possession`: one they have, and seem to lose.")
    track: Name | None = Field(default=None, description="For `number`: a track or a skill.")
    by: Offset | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_true_notes_form(cls, fields: object) -> object:
        """There, `investigator` is the writer."""
        if isinstance(fields, dict) and fields.get("kind") == "note" and "to" in fields:
            rest = {name: value for name, value in fields.items() if name != "to"}
            return rest | {"who": fields.get("investigator"), "investigator": fields["to"]}
        return fields

    def apply(self, play: Play) -> Made:
        for sheet in self.chosen(play, Investigator):
            self.check()
            delusion = play.add(Delusion(owner=sheet.id, lie=self._lie(play, sheet), truth=self.truth))
            if self.draft:
                play.tell(sheet, DelusionRecorded(lie=delusion.lie, truth=self.truth, draft=True))
            else:
                spring(play, delusion)
        return Made(delusion.id)

    def check(self) -> None:
        """What can be known to be wrong before it has a victim."""
        for name in () if self.kind == "possession" and self.belonging else _NEEDED[self.kind]:
            _given(getattr(self, name) or None, name)
        if self.kind in ("handout", "clue", "person") and self.instead_of == getattr(self, self.kind):
            raise Refusal(Code.SAME_HANDOUT, _("Their version has to be another page."), field="instead_of")

    def _lie(self, play: Play, sheet: Investigator) -> Lie:
        match self.kind:
            case "spoken":
                return Spoken(text=_given(self.text, "text"))
            case "whisper":
                return FalseWhisper(text=_given(self.text, "text"))
            case "note":
                writer = play.get(Investigator, self.who)
                check_within_reach(play, writer, sheet, "who")
                return FalseNote(writer=writer.name, text=_given(self.text, "text"))
            case "handout":
                return self._handout(play, sheet)
            case "clue" | "person":
                return self._find(play, sheet, self.kind)
            case "possession" if self.belonging:
                belonging = play.get(Belonging, self.belonging)
                if belonging.owner != sheet.id:
                    raise Refusal(Code.NOT_THEIRS, _("{name} does not have that.", name=sheet.name), field="belonging")
                return FalseLoss(belonging=belonging.id, name=belonging.name)
            case "possession":
                return FalseGift(name=_given(self.name, "name"), note=self.note)
            case "number":
                number = sheet.number(_given(self.track, "track"))
                if not sheet.can_seem_false(number.key):
                    raise Refusal(
                        Code.CANNOT_BE_FALSE, _("{name} cannot be made to lie.", name=number.name), field="track"
                    )
                return FalseNumber(track=number.key, name=number.name, by=_given(self.by or None, "by"))

    def _handout(self, play: Play, sheet: Investigator) -> Lie:
        handout = play.get(Handout, _given(self.handout, "handout"))
        if self.instead_of:
            return OwnVersion(handout=handout.id, instead_of=play.get(Handout, self.instead_of).id, title=handout.title)
        if copy_held(play, sheet.id, handout.id):
            raise Refusal(Code.ALREADY_HELD, _("{name} really has that handout.", name=sheet.name), field="handout")
        return FalseHandout(handout=handout.id, title=handout.title)

    def _find(self, play: Play, sheet: Investigator, kind: FindKind) -> Lie:
        page = page_of_kind(play.table, kind, getattr(self, kind))
        if self.instead_of:
            true = page_of_kind(play.table, kind, self.instead_of)
            return MisreadFind(instead_of=true.id, seeming=new_find(play, sheet, page))
        if find_held(play.table, sheet.id, page.id):
            raise Refusal(Code.ALREADY_HELD, _("{name} really has that on their board.", name=sheet.name), field=kind)
        return (FalseFind if kind == "clue" else FalseAcquaintance)(page=page.id, title=page.known_as)


def _given(value: T | None, field: str) -> T:
    if value is None:
        raise Refusal(Code.INVALID, _("This is required."), field=field)
    return value


class SpringDelusion(Command):
    """Plant a draft."""

    label: ClassVar[Phrase] = _("A delusion")

    type: Literal["spring_delusion"] = "spring_delusion"
    delusion: Id

    def apply(self, play: Play) -> None:
        draft = play.get(Delusion, self.delusion)
        if draft.state != "draft":
            raise Conflict(Code.ALREADY_SPRUNG, _("That delusion has already been planted."))
        if not draft.lie.holds(play.table, draft.investigator):
            raise Conflict(Code.STALE_DRAFT, _("What this draft lies about is gone."))
        spring(play, draft)
