"""The commands that every ruleset has."""

from app.table.afflictions import AddAffliction, RemoveAffliction, SetStruckAfflictions
from app.table.answers import Answer, DropStep, RollForAll
from app.table.backstory import CorruptBackstory, RemoveBackstory, WriteBackstory
from app.table.belongings import AddBelonging, RemoveBelonging
from app.table.campaign import EditCampaign
from app.table.commands import Command
from app.table.delusions.forging import PlantDelusion, SpringDelusion
from app.table.delusions.reality import RealityCheck
from app.table.delusions.reveals import LiftDelusion
from app.table.fights.bestiary import BringCreatures, RemoveCreature, RemoveSpecies, ShowCreature
from app.table.fights.commands import EndFight, EndTurn, LeaveFight, SetStance, SetSurprise, StartFight
from app.table.fights.weapons import RemoveWeapon
from app.table.free_rolls import RollDice
from app.table.handouts import RemoveHandout, ShowHandout, TakeHandout, WriteHandout
from app.table.notices import DismissNotice, MarkSeen
from app.table.party.commands import PARTY_COMMANDS
from app.table.private_notes import WriteNotes
from app.table.run_sheet.cues import FireCue, RemoveCue, WriteCue
from app.table.run_sheet.scenes import MoveScene, PlayScene, RemoveScene, WriteScene
from app.table.seating import OpenScreen, PickInvestigator, ReissueLink, RevokeLink, SeatInvestigator
from app.table.sheets import Adjust, RemoveInvestigator
from app.table.time.downtime import ResumeDowntime, StartDowntime
from app.table.time.moving import AdvanceTime, NextRound, SetDate
from app.table.time.reminders import RemoveReminder, SetReminder
from app.table.undo import Redo, Undo
from app.table.whispers import MessageKeeper, Whisper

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
