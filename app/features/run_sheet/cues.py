"""Cues: commands written ahead, lacking only whom they go to."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from app.engine.commands import Command, CueKind, GroupCommand, Made
from app.engine.models.fields import Id, Name, Remark
from app.engine.play import Play
from app.engine.table import Table
from app.engine.things import Thing
from app.features.books.library import Tome
from app.features.delusions.forging import PlantDelusion
from app.features.fights.creatures import Species
from app.features.handouts.handouts import Handout
from app.features.pages.pages import Page
from app.features.presence.whereabouts import party
from app.features.run_sheet.scenes import Scene
from app.refusal import AgainstTheRules, Refusal
from app.refusal_codes import Code
from app.words import Phrase, _

Fields = dict[str, str | int | bool]

SUBJECTS: Mapping[str, type[Thing]] = {
    "handout": Handout,
    "species": Species,
    "tome": Tome,
    **dict.fromkeys(("clue", "person", "place", "page", "instead_of"), Page),
}
# What is settled only when a cue is fired.
_LEFT_OPEN = frozenset({"type", "rolls", "ask", "investigator", "investigators", "against", "draft", "belonging"})


class Cue(Thing, tag="cue"):
    shelf: ClassVar[str] = "cues"
    counted_as: ClassVar = _("cues")

    scene: str
    act: str
    fields: Fields
    fired: bool = False

    def kind(self, table: Table) -> CueKind:
        kind = table.ruleset.commands[self.act].cue_kind
        assert kind
        return kind

    def goes_to_one(self, table: Table) -> bool:
        return self.kind(table) in ("book", "whisper", "delusion", "blow")

    def refers_to(self) -> tuple[str | None, ...]:
        return self.scene, *(str(self.fields[name]) for name in SUBJECTS if name in self.fields)

    def settle(self, play: Play) -> None:
        subjects = (
            play.table.find(kind, str(self.fields[name])) for name, kind in SUBJECTS.items() if name in self.fields
        )
        if not (play.table.find(Scene, self.scene) and all(subjects)):
            play.remove(self)

    def command(self, table: Table, people: Sequence[str]) -> Command:
        kind = table.ruleset.commands[self.act]
        whom = next(name for name in ("investigators", "against", "investigator") if name in kind.model_fields)
        chosen = next(iter(people), None) if whom == "investigator" else people
        return kind.model_validate({**self.fields, whom: chosen})

    def fire(self, play: Play, sent: GroupCommand) -> Made | None:
        """Send the cue to the investigators that the command names."""
        kind, unnamed = self.kind(play.table), sent.investigator is None and sent.investigators is None
        people = [sent.investigator] if sent.investigator else sent.named(play.table)
        if kind == "dice" or (kind == "creature" and unnamed):
            # A dice cue is for nobody, and a creature's command chooses who fights by itself.
            people = []
        elif not people or (self.goes_to_one(play.table) and unnamed):
            raise Refusal(Code.NOBODY, _("Choose at least one investigator."))
        for some in [[each] for each in people] if kind == "book" else [people]:
            command = self.command(play.table, some)
            play.force = play.force or command.force
            made = command.but(force=play.force).apply(play)
        return made


class WriteCue(Command):
    """Add a cue to a scene: a horror, a roll, a handout or any such act, ready to be fired."""

    label: ClassVar[Phrase] = _("Writing the run sheet")

    type: Literal["write_cue"] = "write_cue"
    scene: Id
    act: Name = Field(description="The `type` of a command whose schema has `x-cue`.")
    fields: Annotated[dict[Name, Remark | int | bool], Field(max_length=20)] = Field(
        default={}, description="That command's own, but for whom it goes to."
    )

    def apply(self, play: Play) -> Made:
        choices = tuple(act for act, command in play.table.ruleset.commands.items() if command.cue_kind)
        if self.act not in choices:
            raise Refusal(Code.INVALID, _("This must be one of: {choices}.", choices=choices), field="act")
        if early := next(iter(_LEFT_OPEN.intersection(self.fields)), None):
            raise Refusal(Code.INVALID, _("That is settled only when the cue is fired."), field=f"fields.{early}")
        cue = Cue(scene=play.get(Scene, self.scene).id, act=self.act, fields=self.fields)
        for name in SUBJECTS.keys() & cue.fields.keys():
            play.get(SUBJECTS[name], str(cue.fields[name]))
        return Made(play.add(cue.but(fields=_rehearsed(play, cue))).id)


def _rehearsed(play: Play, cue: Cue) -> Fields:
    """The cue's fields, checked by a trial run, so that a mistake shows in preparation and not during play."""
    kind, rehearsal = cue.kind(play.table), play.trial()
    rehearsal.force = True
    if kind == "roll" and not party(play.table):
        # Only a sheet can say whether a skill exists.
        rehearsal.table.ruleset.commands["random_investigator"].model_validate({}).apply(rehearsal)
    rollers = [each.id for each in party(rehearsal.table)] if kind == "roll" else []
    command = cue.command(play.table, ["nobody"] if kind == "book" else rollers)
    if isinstance(command, PlantDelusion):
        command.check()
    try:
        if kind not in ("book", "creature"):
            command.apply(rehearsal)
    except Refusal as refusal:
        if kind == "roll":
            _doubt_the_skill(play, refusal)
        elif refusal.code != Code.NOBODY:
            raise
    return command.model_dump(mode="json", include=set(cue.fields), exclude_none=True)


def _doubt_the_skill(play: Play, refusal: Refusal) -> None:
    """Refuse a skill that nobody has, but let the keeper overrule: somebody may have it when the cue is fired."""
    refusal.field = refusal.field and f"fields.{refusal.field}"
    if party(play.table) and not isinstance(refusal, AgainstTheRules):
        raise refusal
    if not play.force:
        raise AgainstTheRules(refusal.code, refusal.reason, field=refusal.field, choices=refusal.choices)


class RemoveCue(Command):
    """Take a cue out of its scene."""

    label: ClassVar[Phrase] = _("Writing the run sheet")

    type: Literal["remove_cue"] = "remove_cue"
    cue: Id

    def apply(self, play: Play) -> None:
        play.remove(play.get(Cue, self.cue))


class FireCue(GroupCommand):
    """Send a cue's command, with that command's `rolls`."""

    label: ClassVar[Phrase] = _("A cue")

    type: Literal["fire_cue"] = "fire_cue"
    cue: Id

    def apply(self, play: Play) -> Made | None:
        cue = play.get(Cue, self.cue)
        play.put(cue.but(fired=True))
        return cue.fire(play, self)
