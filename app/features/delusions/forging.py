"""The command that plants a delusion, or drafts one."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Self, TypeVar

from pydantic import ConfigDict, Field, model_validator

from app.engine.characters import Character, Investigator
from app.engine.commands import Command, Forecast, Made, PrivateCommand
from app.engine.models.fields import Id, Name, Offset, Paragraph, Remark
from app.engine.models.tagged import Frozen
from app.engine.play import Play
from app.engine.table import Table
from app.features.belongings.belongings import Belonging
from app.features.board.finds import FindKind, find_held, new_find, page_of_kind
from app.features.delusions.delusion import Delusion, Kind, Lie
from app.features.delusions.enacted import Enacted, FalseBlow, Fields, ImaginedHorror, Phantom
from app.features.delusions.faces import FalseFace, name_of
from app.features.delusions.false_pages import FalseAcquaintance, FalseFind, FalseHandout, MisreadFind, OwnVersion
from app.features.delusions.lies import FalseGift, FalseLoss, FalseNote, FalseNumber, FalseWhisper, Spoken
from app.features.delusions.springing import DelusionRecorded, spring
from app.features.fights.bestiary import ShowCreature, horror_of
from app.features.fights.creatures import Species
from app.features.handouts.handouts import Handout, copy_held
from app.features.pictures.pictures import Picture
from app.features.whispers.passing import check_within_reach
from app.features.whispers.stirring import Stir, stir
from app.refusal import Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

T = TypeVar("T")

_NEEDED: dict[Kind, tuple[str, ...]] = {
    "spoken": ("text",),
    "whisper": ("text",),
    "handout": ("handout",),
    "possession": ("name",),
    "number": ("track", "by"),
    "clue": ("clue",),
    "person": ("person",),
    "note": ("who", "text"),
    "face": ("who", "name"),
}
_ENACTED: dict[Kind, type[Enacted]] = {"wound": FalseBlow, "horror": ImaginedHorror, "creature": Phantom}


class PlantDelusion(PrivateCommand):
    """Lie to a player. Beside `kind` and `truth`, it takes the fields of the true act that it imitates.

    Those of `wound`, `horror` and `creature` are not listed here: see `damage`, `sanity_check` or `tension_check`,
    and `bring_creatures`. A `horror` may instead name a `species`, as for `show_creature`.
    """

    model_config = ConfigDict(extra="allow")

    label: ClassVar[Phrase] = _("A delusion")
    cue_kind: ClassVar = "delusion"
    cue_label: ClassVar = ("text", "name", "track", "by", "amount", "source", "loss", "event", "boxes")

    type: Literal["plant_delusion"] = "plant_delusion"
    kind: Kind
    truth: Remark = Field(default="", description="What is really there, which the reveal shows.")
    draft: bool = Field(default=False, description="Only prepare it, for `spring_delusion`.")
    text: Paragraph | None = Field(default=None, description="For `spoken`, `whisper` and `note`.")
    who: Id | None = Field(
        default=None,
        description="For `note`, its supposed writer. For `face`, who wears it. For `creature`, who is really there.",
    )
    handout: Id | None = Field(default=None, description="For `handout`: the one they see.")
    clue: Id | None = Field(default=None, description="For `clue`: the page that they find.")
    person: Id | None = Field(default=None, description="For `person`: the page of whom they meet.")
    instead_of: Id | None = Field(
        default=None, description="For `handout`, `clue` and `person`: a true one, of which it is their version."
    )
    name: Name | None = Field(
        default=None, description="For `possession`, an item they do not have. For `face`, its name."
    )
    portrait: Id | None = Field(default=None, description="For `face`.")
    later: bool = Field(default=False, description="For `handout` with `instead_of`: from their second reading on.")
    note: Remark = ""
    belonging: Id | None = Field(default=None, description="For `possession`: one they have, and seem to lose.")
    track: Name | None = Field(default=None, description="For `number`: a track or a skill.")
    by: Offset | None = None
    stir: Stir = False

    @model_validator(mode="before")
    @classmethod
    def _from_a_true_notes_form(cls, fields: object) -> object:
        """There, `investigator` is the writer."""
        if isinstance(fields, dict) and fields.get("kind") == "note" and "to" in fields:
            rest = {name: value for name, value in fields.items() if name != "to"}
            return rest | {"who": fields.get("investigator"), "investigator": fields["to"]}
        return fields

    @model_validator(mode="after")
    def _no_unknown_field(self) -> Self:
        if self.kind not in _ENACTED:
            Frozen.model_validate(self.model_extra)
        return self

    def _true_act(self, table: Table) -> Command:
        fields = self.model_extra or {}
        Frozen.model_validate({name: fields[name] for name in fields.keys() & {"against"}})
        if self.kind == "horror" and "species" in fields:
            species = table.get(Species, ShowCreature.model_validate(fields).species)
            # The reveal names it, so it must be by the name that players know.
            fields = {**horror_of(species), "source": species.seen_as or species.name}
            del fields["type"]
        return _ENACTED[self.kind].act(table).model_validate(fields)

    def _fields(self, table: Table) -> Fields:
        return tuple(self._true_act(table).model_dump(exclude_unset=True, exclude_none=True).items())

    def foresee(self, table: Table) -> Sequence[Forecast]:
        return (
            self._true_act(table).but(investigators=self.named(table)).foresee(table) if self.kind == "horror" else ()
        )

    def apply(self, play: Play) -> Made:
        if self.kind in _ENACTED:
            # Before it has a victim, for a cue.
            self._true_act(play.table)
        for sheet in self.chosen(play, Investigator):
            self.check()
            delusion = play.add(Delusion(owner=sheet.id, lie=self._lie(play, sheet), truth=self.truth))
            if self.draft:
                play.tell(sheet, DelusionRecorded(lie=delusion.lie, truth=self.truth, draft=True))
            else:
                spring(play, delusion)
        if self.stir and not self.draft:
            stir(play)
        return Made(delusion.id)

    def check(self) -> None:
        """What can be known to be wrong before it has a victim."""
        for name in () if self.kind == "possession" and self.belonging else _NEEDED.get(self.kind, ()):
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
            case "wound" | "horror":
                return _ENACTED[self.kind](fields=self._fields(play.table))
            case "creature":
                return self._phantom(play, sheet)
            case "face":
                who, portrait = self._someone_else(sheet), self.portrait and play.get(Picture, self.portrait).id
                name = _given(self.name, "name")
                return FalseFace(who=who, true_name=name_of(play.table, who), name=name, portrait=portrait)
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

    def _someone_else(self, sheet: Investigator) -> str:
        if self.who == sheet.id:
            raise Refusal(Code.INVALID, _("Choose someone else."), field="who")
        return _given(self.who, "who")

    def _phantom(self, play: Play, sheet: Investigator) -> Lie:
        fields = self._fields(play.table)
        species = play.get(Species, str(dict(fields)["species"]))
        phantom = Phantom(fields=fields, name=species.seen_as or species.name)
        if not self.who:
            return phantom
        other = play.get(Character, self._someone_else(sheet))
        return phantom.but(stand_in=other.id, stand_in_name=other.name)

    def _handout(self, play: Play, sheet: Investigator) -> Lie:
        handout = play.get(Handout, _given(self.handout, "handout"))
        if self.instead_of:
            true = play.get(Handout, self.instead_of)
            return OwnVersion(handout=handout.id, instead_of=true.id, title=handout.title, waits=self.later)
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
