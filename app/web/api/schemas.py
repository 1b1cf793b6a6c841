"""What the API answers. These names are promised to programs, so they stand apart from the pages' views."""

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, Field

from app.engine.characters import Insanity
from app.engine.commands import CueKind
from app.engine.seats import Role
from app.features.afflictions.afflictions import Kind
from app.features.backstory.backstory import Heading
from app.features.books.study import State as StudyState
from app.features.delusions.delusion import Kind as DelusionKind
from app.features.delusions.delusion import State
from app.features.handouts.handouts import Style
from app.views.journal import Mark
from app.words import Language

_KIND = "What sort it is, for grouping. Unlike other values, these may change between releases."


class CampaignMade(BaseModel):
    id: str
    token: str


class CommandDone(BaseModel):
    action: str | None = Field(description="For `undo`. Null when there is nothing to undo.")
    id: str | None = Field(description="Of what it made.")
    seat: str | None
    token: str | None = Field(description="Of that seat.")


class PublicFace(BaseModel):
    id: str
    name: str
    occupation: str
    visible: list[str] = Field(description="What anyone can see of their state.")


class AfflictionOut(BaseModel):
    id: str
    kind: Kind
    key: str | None
    name: str
    exposed: bool


class EntryOut(BaseModel):
    id: str
    heading: Heading
    text: str
    key_connection: bool
    corrupted: bool
    former: list[str]
    damaged: bool


class BelongingOut(BaseModel):
    id: str
    name: str
    note: str


class PictureOut(BaseModel):
    id: str
    width: int
    height: int


class HandoutOut(BaseModel):
    id: str
    title: str
    style: Style
    text: str
    picture: PictureOut | None


class DelusionOut(BaseModel):
    id: str
    kind: DelusionKind
    state: State
    claim: str
    truth: str


class Named(BaseModel):
    id: str
    name: str


class SpellOut(Named):
    key: str | None
    effect: str
    cast_before: bool


class BookOut(BaseModel):
    id: str = Field(description="The tome's.")
    title: str
    tongue: str
    cover: str
    held: bool
    times_studied: int
    contents: str = Field(description="Empty, like `spells`, until it has been read.")
    spells: list[Named]


class StudyOut(BaseModel):
    id: str
    subject: str
    aim: str
    state: StudyState
    percent: int
    due: int = Field(description="How many results wait for `resolve_study`.")
    done_at: datetime | None = Field(description="Game time. Null unless it is under way.")


class TomeOut(BaseModel):
    id: str
    key: str | None
    title: str
    spells: list[str] = Field(description="Ids.")


class ReminderOut(BaseModel):
    id: str
    date: datetime
    text: str


class WeaponOut(Named):
    figures: list[str]
    actions: list[str] = Field(description="The commands that it calls for, such as `reload`.")


class StanceOut(BaseModel):
    key: str
    label: str
    on: bool


class FighterOut(Named):
    done: bool = Field(description="It has no turn left this round.")
    visible: list[str]
    stances: list[StanceOut] = Field(description="For those whom this seat runs.")


class FightOut(BaseModel):
    round: int
    current: str | None = Field(description="The id of the one whose turn it is.")
    fighters: list[FighterOut] = Field(description="In the order of their first turns.")


class TrackOut(BaseModel):
    current: int
    max: int | None


class CreatureOut(Named):
    species: str
    tracks: dict[str, TrackOut]
    figures: list[str]
    visible: list[str]
    weapons: list[WeaponOut]


class ClueOut(BaseModel):
    id: str
    signed: str | None = Field(description="Null for the keeper.")
    text: str
    handout: HandoutOut | None


class GraveOut(Named):
    date: datetime
    dead: bool = Field(description="Or else lost to madness.")
    epitaph: str


class EveningOut(BaseModel):
    number: int
    over: bool


class KnockOut(BaseModel):
    id: str
    investigator: str
    code: str


class PurseOut(BaseModel):
    cash: Decimal = Field(description="As `edit_purse` and `give` take it.")
    currency: str
    spending: str
    assets: str


class CueOut(BaseModel):
    id: str
    kind: CueKind
    label: str
    fired: bool


class SceneOut(BaseModel):
    id: str
    title: str
    notes: str
    current: bool
    cues: list[CueOut]


def _keeper_only(description: str) -> Any:
    return Field(
        default=None, description=f"{description} For the keeper only.", exclude_if=lambda value: value is None
    )


class WholeSheet(PublicFace):
    """The fields that every ruleset's sheet has."""

    age: int | None
    portrait: str | None
    insanity: Insanity
    afflictions: list[AfflictionOut]
    backstory: list[EntryOut]
    belongings: list[BelongingOut]
    handouts: list[HandoutOut]
    books: list[BookOut]
    studies: list[StudyOut]
    spells: list[SpellOut]
    weapons: list[WeaponOut]
    armour: int
    purse: PurseOut
    away: bool
    on_paper: bool
    delusions: list[DelusionOut] | None = _keeper_only("The active ones.")
    dormant_delusions: list[DelusionOut] | None = _keeper_only("Drafts, and those that ended unrevealed.")


class ChoiceOut(BaseModel):
    key: str
    label: str


class StepOut(BaseModel):
    id: str
    investigator: str = Field(description="Or a creature.")
    kind: str = Field(description=_KIND)
    asks: Literal["player", "keeper"]
    title: str
    text: list[str]
    rolls: list[str] = Field(description="The names under which real dice can be given.")
    choices: list[ChoiceOut] = Field(description="The first is the default.")
    usable: list[ChoiceOut]
    seen: bool | None = _keeper_only("It has been on its player's screen.")


class LineOut(BaseModel):
    id: str
    at: datetime = Field(description="Game time.")
    investigator: str | None
    kind: str = Field(description=_KIND)
    text: str
    why: list[str]
    quote: str | None
    roll: int | None
    action: str | None = Field(description="For the keeper only.")
    mark: Mark | None = Field(description="Revealed as `false`; or, for the keeper, `seen` or `unseen` by its player.")


class NoticeOut(BaseModel):
    id: str
    investigator: str | None
    kind: str = Field(description=_KIND)
    text: str
    why: list[str] = Field(description="The lines of a digest, a recap or a reveal.")
    quote: str | None


class SeatOut(BaseModel):
    id: str
    role: Role
    investigators: list[str]
    token: str | None = Field(description="For the keeper only, and never the keeper's own.")


class CampaignView(BaseModel):
    id: str
    name: str
    ruleset: str
    language: Language
    options: dict[str, Any]
    now: datetime = Field(description="Game time.")
    seat: SeatOut
    seats: list[SeatOut] = Field(description="For the keeper only.")
    notes: str
    handouts: list[HandoutOut] | None = _keeper_only("All that are prepared.")
    tomes: list[TomeOut] | None = _keeper_only("The library's.")
    spells: list[Named] | None = _keeper_only("The library's.")
    bestiary: list[Named] | None = _keeper_only("Its species.")
    creatures: list[CreatureOut] | None = _keeper_only("Those on the scene.")
    fight: FightOut | None
    clues: list[ClueOut] = Field(description="The shared folder, newest first.")
    memorial: list[GraveOut]
    evening: EveningOut | None
    groups: list[list[str]] | None = _keeper_only("Those who are present, by group.")
    knocks: list[KnockOut] | None = _keeper_only("Browsers that ask to rejoin.")
    scenes: list[SceneOut] | None = _keeper_only("The run sheet.")
    reminders: list[ReminderOut] | None = _keeper_only("Those of `set_reminder` that are still to come.")
    downtime_until: datetime | None = _keeper_only("The end of a downtime that has stopped.")
    notices: list[NoticeOut] = Field(description="Until `dismiss_notice`.")
    waiting: list[StepOut]
    hints: list[StepOut] = Field(description="For the keeper only: prompts that need no answer.")
    journal: list[LineOut] = Field(description="The recent lines, oldest first.")
