"""The commands about the party."""

from app.engine.commands import Command
from app.features.clues.sharing import RemoveClue, ShareHandout, WriteClue
from app.features.evenings.evenings import EndEvening, StartEvening
from app.features.money.purses import EditPurse
from app.features.party.attendance import LendInvestigator, SetAway, SetOnPaper
from app.features.party.giving import Give
from app.features.party.memorial import LayToRest
from app.features.party.splitting import JoinGroup, SplitParty
from app.features.seating.knocks import AnswerKnock, AskToRejoin

PARTY_COMMANDS: tuple[type[Command], ...] = (
    *(SplitParty, JoinGroup, SetAway, SetOnPaper, LendInvestigator, AskToRejoin, AnswerKnock),
    *(Give, EditPurse, WriteClue, ShareHandout, RemoveClue),
    *(LayToRest, StartEvening, EndEvening),
)
