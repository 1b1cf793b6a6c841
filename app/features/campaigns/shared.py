"""The commands that every ruleset has."""

from app.engine.commands import Command
from app.engine.undo.commands import Redo, Undo
from app.features.afflictions.afflictions import AddAffliction, RemoveAffliction, SetStruckAfflictions
from app.features.backstory.backstory import CorruptBackstory, RemoveBackstory, WriteBackstory
from app.features.belongings.belongings import AddBelonging, RemoveBelonging
from app.features.campaigns.campaigns import EditCampaign
from app.features.delusions.forging import PlantDelusion, SpringDelusion
from app.features.delusions.reality import RealityCheck
from app.features.delusions.reveals import LiftDelusion
from app.features.downtime.downtime import ResumeDowntime, StartDowntime
from app.features.downtime.moving import AdvanceTime, NextRound, SetDate
from app.features.fights.bestiary import BringCreatures, RemoveCreature, RemoveSpecies, ShowCreature
from app.features.fights.commands import EndFight, EndTurn, LeaveFight, SetStance, SetSurprise, StartFight
from app.features.fights.weapons import RemoveWeapon
from app.features.handouts.handouts import RemoveHandout, ShowHandout, TakeHandout, WriteHandout
from app.features.notes.notes import WriteNotes
from app.features.notices.notices import DismissNotice, MarkSeen
from app.features.party.commands import PARTY_COMMANDS
from app.features.reminders.reminders import RemoveReminder, SetReminder
from app.features.rolls.free_rolls import RollDice
from app.features.run_sheet.cues import FireCue, RemoveCue, WriteCue
from app.features.run_sheet.scenes import MoveScene, PlayScene, RemoveScene, WriteScene
from app.features.seating.seating import OpenScreen, PickInvestigator, ReissueLink, RevokeLink, SeatInvestigator
from app.features.sheets.sheets import Adjust, RemoveInvestigator
from app.features.waiting.answers import Answer, DropStep, RollForAll
from app.features.whispers.whispers import MessageKeeper, Whisper

SHARED_COMMANDS: tuple[type[Command], ...] = (
    *(EditCampaign, Undo, Redo),
    *(PickInvestigator, SeatInvestigator, ReissueLink, RevokeLink, OpenScreen, WriteNotes),
    *(Answer, RollForAll, DropStep, RollDice),
    *(AdvanceTime, NextRound, SetDate, StartDowntime, ResumeDowntime, SetReminder, RemoveReminder),
    *(Adjust, RemoveInvestigator),
    *(WriteBackstory, RemoveBackstory, CorruptBackstory),
    *(AddBelonging, RemoveBelonging),
    *(AddAffliction, RemoveAffliction, SetStruckAfflictions),
    *(Whisper, MessageKeeper, MarkSeen, DismissNotice),
    *(WriteHandout, RemoveHandout, ShowHandout, TakeHandout),
    *(PlantDelusion, SpringDelusion, LiftDelusion, RealityCheck),
    *(BringCreatures, ShowCreature, RemoveCreature, RemoveSpecies, RemoveWeapon),
    *(StartFight, LeaveFight, EndFight, EndTurn, SetStance, SetSurprise),
    *PARTY_COMMANDS,
    *(WriteScene, MoveScene, RemoveScene, PlayScene, WriteCue, RemoveCue, FireCue),
)
SHARED_ROLLS = frozenset({"total"})
